import type { PageOutline, PlacedLine } from "../../src/ports/computer.ts";
import type { OutlineLine } from "../../src/protocol/outline.ts";
import type { Page } from "../page/page.ts";
import { walkFrames } from "../page/walk-frames.ts";

const LIMITS = { mostFrames: 30, visitMs: 5000 };

/** The tab's lines, with each frame's in its place. A document that may not be shown is never asked for them. */
export async function outlineTab(page: Page, mayShow: (url: string) => boolean): Promise<PageOutline> {
  const top = await page.top();
  const { id: document, url } = top.frame;
  if (!mayShow(url)) return { url, title: "", document, lines: [], cut: false };

  return walkFrames<PageOutline>(page, top, LIMITS, async ({ frame, sites }, descend) => {
    const site = sites.at(-1);
    if (frame !== top.frame && site && !mayShow(site)) throw new NotAllowed();
    const { lines, ...outline } = await frame.call("outline");
    const placed = lines.map(async ({ frame: hop, ...line }): Promise<PlacedLine[]> => {
      if (!hop) return [{ ...line, document: frame.id }];
      const note = (mark: string): PlacedLine[] => [{ ...line, document: frame.id, parts: [{ mark }] }];
      return descend(hop).then(
        (inner) => (inner.lines.length ? [...note("frame:"), ...inner.lines.map((each) => within(line, each))] : []),
        (error) =>
          note(error instanceof NotAllowed ? "frame of a site that is not allowed" : "frame that could not be read"),
      );
    });
    return { ...outline, document: frame.id, lines: (await Promise.all(placed)).flat() };
  });
}

class NotAllowed extends Error {}

/** A frame's lines are no more in view, and no more central, than the frame itself. */
function within({ zone, inView }: Pick<OutlineLine, "zone" | "inView">, line: PlacedLine): PlacedLine {
  return { ...line, zone: zone === "main" ? line.zone : zone, inView: inView && line.inView };
}
