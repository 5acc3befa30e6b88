import { pointsOf } from "../../src/schema/points.ts";
import type { Shot } from "../../src/schema/turn.ts";
import type { Spot } from "../run/screenshot.tsx";
import type { Item, Line } from "../run/timeline.ts";

/** A screenshot, and what was said and done on the strength of it. */
export interface Frame {
  shot: Shot;
  items: Item[];
  spots: Spot[];
  /** The number of each line that has a spot. */
  numbers: Map<Line, number>;
}

/**
 * The timeline shows a step with the screenshot that followed it, but its points belong to the one that the model had
 * seen: the last before its turn. `opening` is what came before any screenshot.
 */
export function framesOf(items: Item[]): { opening: Item[]; frames: Frame[] } {
  const opening: Item[] = [];
  const frames: Frame[] = [];
  let frameOfTurn: { turn?: number; frame?: Frame } = {};
  for (const item of items) {
    if (item.kind !== "work") {
      (frames.at(-1)?.items ?? opening).push(item);
      continue;
    }
    if (item.turn !== undefined && item.turn !== frameOfTurn.turn)
      frameOfTurn = { turn: item.turn, frame: frames.at(-1) };
    const before = item.turn === undefined ? undefined : frameOfTurn.frame;
    if (before) mark(before, item.lines);
    if (item.turn !== undefined) (before?.items ?? opening).push(item);
    if (item.shot) frames.push({ shot: item.shot, items: [], spots: [], numbers: new Map() });
    // A look that answers no call is the screenshot itself, and only its notes add anything.
    const notes = item.turn === undefined ? item.lines.filter(({ kind }) => kind === "note") : [];
    if (notes.length) frames.at(-1)?.items.push({ kind: "work", lines: notes });
  }
  return { opening, frames };
}

function mark({ spots, numbers }: Frame, lines: Line[]): void {
  for (const line of lines) {
    if (line.kind !== "step" || line.outcome === "refused" || line.times || !("action" in line.step)) continue;
    const points = pointsOf(line.step.action);
    if (points.length) numbers.set(line, spots.push({ points, number: spots.length + 1 }));
  }
}
