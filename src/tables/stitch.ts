// Decides which of the rows in a document are new. Two rows may have equal text, a virtual list reuses its elements,
// and positions shift as rows are measured. No one of these is enough, so all three are compared.
import type { RowCursor, RowMark } from "../protocol/tables.ts";

export interface Seam {
  /** The index of the first new row. */
  from: number;
  gap?: "skipped" | "changed";
}

const TAIL = 5;

export function cursorAfter(marks: readonly RowMark[], shown: number): RowCursor {
  const plain = ({ element, print, top, bottom, left, index }: RowMark): RowMark => ({
    element,
    print,
    top,
    bottom,
    left,
    index,
  });
  return { first: plain(marks[0] as RowMark), tail: marks.slice(Math.max(shown - TAIL, 0), shown).map(plain), shown };
}

export function seamOf({ first, tail, shown }: RowCursor, marks: readonly RowMark[]): Seam {
  const last = tail.at(-1) as RowMark;
  const [head] = marks;
  if (!head) return { from: 0 };
  if (last.index !== undefined && head.index !== undefined) {
    return { from: firstWhere(marks, ({ index = 0 }) => index > (last.index as number)) };
  }
  const unmoved = head.element === first.element && Math.abs(head.top - first.top) < 1;
  if (unmoved && marks[shown - 1]?.element === last.element && endsAt(tail, marks, shown - 1)) return { from: shown };

  const distance = ({ top, left }: RowMark): number => Math.abs(top - last.top) + Math.abs(left - last.left);
  const nearest = marks.map((mark, at) => [distance(mark), at] as const).sort((a, b) => a[0] - b[0]);
  const [[closest, there] = [Infinity, 0]] = nearest;
  const agreed = closest < 1 ? agreements(tail, marks, there) : [];
  if (agreed.includes(true) && agreed.includes(false)) {
    // Either values were updated in place, or a real row has replaced a loading indicator.
    const replaced = !agreed.at(-1) && marks[there]?.element !== last.element;
    return { from: replaced ? there : there + 1, gap: "changed" };
  }
  const anchor = nearest.find(([, at]) => endsAt(tail, marks, at))?.[1];
  if (anchor !== undefined)
    return { from: anchor + 1, gap: anchor >= shown && head.top <= first.top ? "changed" : undefined };

  const height = last.bottom - last.top;
  const from = firstWhere(marks, ({ top }) => top > last.top + height / 2);
  if (from === 0) return { from, gap: head.top - last.bottom >= height * 0.9 ? "skipped" : undefined };
  return { from, gap: "changed" };
}

/** Says what a click on the pager's next control did: it left the rows the same, added rows, or showed other rows. */
export function pageChangeOf({ first, tail, shown }: RowCursor, marks: readonly RowMark[]): "same" | "grown" | "other" {
  const last = tail.at(-1) as RowMark;
  const whole = marks[0]?.print === first.print && endsAt(tail, marks, shown - 1);
  const at = whole
    ? shown - 1
    : marks.findIndex(({ top }, at) => Math.abs(top - last.top) < 1 && endsAt(tail, marks, at));
  // A match of the last rows alone counts only in a list that removes its first rows as it grows.
  if (!whole && (at < 0 || (marks[0] as RowMark).top <= first.top)) return "other";
  return at < marks.length - 1 ? "grown" : "same";
}

/** Lines up the last known rows so that they end at index `end`, and says for each whether its text still matches. */
function agreements(tail: readonly RowMark[], marks: readonly RowMark[], end: number): boolean[] {
  const there = tail.slice(-(end + 1));
  return there.map(({ print }, at) => marks[end + 1 - there.length + at]?.print === print);
}

function endsAt(tail: readonly RowMark[], marks: readonly RowMark[], end: number): boolean {
  return agreements(tail, marks, end).every(Boolean);
}

function firstWhere(marks: readonly RowMark[], test: (mark: RowMark) => boolean): number {
  const at = marks.findIndex(test);
  return at < 0 ? marks.length : at;
}
