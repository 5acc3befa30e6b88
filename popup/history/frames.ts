import { pointsOf } from "../../src/schema/points.ts";
import type { Shot } from "../../src/schema/turn.ts";
import type { ScreenshotSpot } from "../run/screenshot.tsx";
import type { TimelineItem, TimelineLine } from "../run/timeline.ts";

/** A screenshot, and what the model said and did after seeing it. */
export interface FilmstripFrame {
  shot: Shot;
  items: TimelineItem[];
  spots: ScreenshotSpot[];
  /** The number of each line that has a spot. */
  numbers: Map<TimelineLine, number>;
}

/**
 * The timeline shows a step with the screenshot that followed it, but its points belong to the one that the model had
 * seen: the last before its turn. `opening` is what came before any screenshot.
 */
export function framesOf(items: TimelineItem[]): { opening: TimelineItem[]; frames: FilmstripFrame[] } {
  const opening: TimelineItem[] = [];
  const frames: FilmstripFrame[] = [];
  let frameOfTurn: { turn?: number; frame?: FilmstripFrame } = {};
  for (const item of items) {
    if (item.kind !== "work") {
      (frames.at(-1)?.items ?? opening).push(item);
      continue;
    }
    if (item.turn !== undefined && item.turn !== frameOfTurn.turn)
      frameOfTurn = { turn: item.turn, frame: frames.at(-1) };
    const before = item.turn === undefined ? undefined : frameOfTurn.frame;
    if (before) mark(before, item.lines);
    // A routine's steps have no screenshots of their own, but what they sent is listed.
    const shown =
      item.turn === undefined ? { ...item, lines: item.lines.filter(({ kind }) => kind === "write") } : item;
    if (item.turn !== undefined || shown.lines.length)
      ((item.turn === undefined ? frames.at(-1) : before)?.items ?? opening).push(shown);
    if (item.shot) frames.push({ shot: item.shot, items: [], spots: [], numbers: new Map() });
    // An observation that answers no call is shown as the screenshot itself, so only its notes are listed.
    const notes = item.turn === undefined ? item.lines.filter(({ kind }) => kind === "note") : [];
    if (notes.length) frames.at(-1)?.items.push({ kind: "work", lines: notes });
  }
  return { opening, frames };
}

function mark({ spots, numbers }: FilmstripFrame, lines: TimelineLine[]): void {
  for (const line of lines) {
    if (line.kind !== "step" || line.outcome === "refused" || line.times || !("action" in line.step)) continue;
    const points = pointsOf(line.step.action);
    if (points.length) numbers.set(line, spots.push({ points, number: spots.length + 1 }));
  }
}
