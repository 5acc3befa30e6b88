import browser from "webextension-polyfill";
import type { Masking } from "../../src/ports/computer.ts";
import type { Box } from "../../src/schema/actions.ts";
import { fromFrame, type Page, type Placed } from "../page/page.ts";
import { walkFrames } from "../page/walk-frames.ts";

const FRAME_DEADLINE_MS = 1500;

/** What must be painted over, in CSS pixels of the top page. */
export async function findMasks(page: Page, masking: Masking): Promise<Box[]> {
  const { sensitiveFields, find, isBlocked } = masking;
  const framesBlocked = !!isBlocked && (await hasFrame(page, isBlocked));
  if (!sensitiveFields && !find && !framesBlocked) return [];
  // A frame that can't be read may show a secret anywhere, or be the blocked one, or hold it.
  const thorough = !!find || framesBlocked;

  const top = await page.top();
  // A blocked frame gives no list of masks, and is covered whole.
  const found = await walkFrames<Box[] | undefined>(
    page,
    top,
    { visitMs: FRAME_DEADLINE_MS },
    async (placed, descend) => {
      const { frame } = placed;
      if (frame !== top.frame && (isBlocked?.(frame.origin) || isBlocked?.(frame.url))) return undefined;
      const survey = await frame.call("survey", { sensitiveFields, withText: !!find, thorough });
      const ranges = find?.(survey.text) ?? [];
      const repeated = ranges.length ? await frame.call("locateText", { ranges }) : [];
      const nested = survey.frames.map(async ({ hop, box }) => {
        const outline = toTop(box, placed);
        return descend(hop).then(
          (masks) => masks?.flatMap((mask) => overlap(mask, outline)) ?? [outline],
          () => (thorough ? [outline] : []),
        );
      });
      const own = [...survey.boxes, ...repeated, ...(framesBlocked ? survey.embeds : [])];
      return [...own.map((box) => toTop(box, placed)), ...(await Promise.all(nested)).flat()];
    },
  );
  return found ?? [];
}

/** The browser knows each frame's address, also where extensions may not enter. If it doesn't answer, there may be one. */
async function hasFrame({ tabId }: Page, matches: (url: string) => boolean): Promise<boolean> {
  const frames = await browser.webNavigation.getAllFrames({ tabId }).catch(() => undefined);
  return frames?.some(({ url }) => matches(url)) ?? true;
}

function toTop(box: Box, { placement }: Placed): Box {
  return { ...fromFrame(box, placement), width: box.width * placement.scale.x, height: box.height * placement.scale.y };
}

function overlap(a: Box, b: Box): Box[] {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? [{ x, y, width, height }] : [];
}
