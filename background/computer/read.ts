import { withDeadline } from "../../src/base/async.ts";
import { siteOf } from "../../src/gate/sites.ts";
import type { Reading } from "../../src/ports/computer.ts";
import { PageUnresponsive } from "../page/frame.ts";
import type { Page, Placed } from "../page/page.ts";

const MOST_CHARACTERS = 1_000_000;
const MOST_FRAMES = 30;
const FRAME_DEADLINE_MS = 5000;

/** The tab's text, with each frame's in its place. A document that may not be shown is never asked for its text. */
export async function readTab(page: Page, mayShow: (url: string) => boolean): Promise<Reading> {
  const top = await page.top();
  if (!mayShow(top.frame.url)) return { url: top.frame.url, title: "", pieces: [], cut: false };
  let room = MOST_CHARACTERS;
  let frames = MOST_FRAMES;

  async function read(placed: Placed): Promise<Reading> {
    const { pieces: own, ...reading } = await placed.frame.call("readText", { limit: room });
    for (const [kind, text] of own) if (kind !== "frame") room -= text.length;
    const parts: Reading["pieces"][] = [];
    for (const piece of own) {
      if (piece[0] !== "frame") parts.push([piece]);
      else if (room <= 0 || frames-- <= 0) reading.cut = true;
      else {
        const inside = page.enter(placed, piece[1]).then(readFrame);
        const late = (): Error => new PageUnresponsive();
        parts.push(
          await withDeadline(inside, FRAME_DEADLINE_MS, late).catch(() => remark("A frame could not be read")),
        );
      }
    }
    return { ...reading, pieces: parts.flat() };
  }

  async function readFrame(placed: Placed): Promise<Reading["pieces"]> {
    // A sandboxed document without an address of its own belongs to the one around it.
    const site = siteOf(placed.frame.origin) ?? siteOf(placed.frame.url);
    if (site && !mayShow(site)) return remark(`A frame of ${site} is left out, as the user has not allowed that site`);
    const { pieces, cut } = await read(placed);
    return [...remark("Frame"), ...pieces, ...(cut ? [["cut", ""] as const] : []), ...remark("End of frame")];
  }

  return read(top);
}

const remark = (text: string): Reading["pieces"] => [["mark", `\n[${text}]\n`]];
