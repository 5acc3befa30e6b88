// Shares a page's lines out over parts that each fit the budget. The first part has what matters most.

import type { WrittenLine } from "./write-line.ts";

/** About 1,500 tokens, since quotation marks and references make an outline denser in tokens than prose is. */
const BUDGET_CHARACTERS = 4800;
const REFERENCE_CHARACTERS = 7;
/** Of rows or items that are alike, this many show what the rest are like. */
const SAMPLES = 4;

export function partsOf(lines: WrittenLine[]): Set<WrittenLine>[] {
  const parts: Set<WrittenLine>[] = [];
  let room = 0;
  for (const line of lines.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const size = line.pieces.reduce(
      (sum, piece) => sum + (typeof piece === "string" ? piece.length + 1 : REFERENCE_CHARACTERS),
      0,
    );
    if (size > room) {
      parts.push(new Set());
      room = BUDGET_CHARACTERS;
    }
    parts.at(-1)?.add(line);
    room -= size;
  }
  return parts;
}

function rankOf({ zone, inView, nth = 0, isOfForm, isHeading, isCovered }: WrittenLine): number {
  if (zone === "layer") return 0;
  if (isCovered) return 8;
  if (zone === "around") return inView ? 3 : 7;
  // A form's lines are alike too, and a model needs all of them to fill it in one turn.
  if (nth >= SAMPLES && !isOfForm) return inView ? 4 : 6;
  return inView ? 1 : isOfForm || isHeading ? 2 : 5;
}
