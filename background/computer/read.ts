import type { Reading } from "../../src/ports/computer.ts";
import type { Page } from "../page/page.ts";
import { TooManyFrames, walkFrames } from "../page/walk-frames.ts";

const MOST_CHARACTERS = 1_000_000;
const MOST_FRAMES = 30;
const FRAME_DEADLINE_MS = 5000;

/** The tab's text, with each frame's in its place. A document that may not be shown is never asked for its text. */
export async function readTab(page: Page, mayShow: (url: string) => boolean): Promise<Reading> {
  const top = await page.top();
  if (!mayShow(top.frame.url)) return { url: top.frame.url, title: "", pieces: [], cut: false };
  let room = MOST_CHARACTERS;
  const limits = { mostFrames: MOST_FRAMES, visitMs: FRAME_DEADLINE_MS };

  return walkFrames<Reading>(page, top, limits, async ({ frame, sites }, descend) => {
    const site = sites.at(-1);
    if (frame !== top.frame && site && !mayShow(site)) {
      const pieces = remark(`A frame of ${site} is left out, as the user has not allowed that site`);
      return { url: frame.url, title: "", pieces, cut: false };
    }
    const { pieces: own, ...reading } = await frame.call("readText", { limit: room });
    for (const [kind, text] of own) if (kind !== "frame") room -= text.length;
    const unread = (error: unknown): Pick<Reading, "pieces"> => {
      reading.cut ||= error instanceof TooManyFrames;
      return { pieces: error instanceof TooManyFrames ? [] : remark("A frame could not be read") };
    };
    const parts: Reading["pieces"][] = [];
    for (const piece of own) {
      if (piece[0] !== "frame") parts.push([piece]);
      else if (room <= 0) reading.cut = true;
      else parts.push((await descend(piece[1]).catch(unread)).pieces);
    }
    const pieces = parts.flat();
    return { ...reading, pieces: frame === top.frame ? pieces : framed(pieces, reading.cut) };
  });
}

function framed(pieces: Reading["pieces"], cut: boolean): Reading["pieces"] {
  return [...remark("Frame"), ...pieces, ...(cut ? [["cut", ""] as const] : []), ...remark("End of frame")];
}

const remark = (text: string): Reading["pieces"] => [["mark", `\n[${text}]\n`]];
