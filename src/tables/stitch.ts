// Which of the rows now in a document are new. Text alone can't tell, since two rows may be equal; nor can elements,
// which a virtual list uses again; nor can positions, which shift as rows are measured. So all three are weighed.
import type { RowCursor, RowMark } from "../protocol/tables.ts";

export interface Seam {
  /** The place of the first new row. */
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
    // Values were updated in place, or a row has taken the place of a sign that it was loading.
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

/** After a click on the next control: whether the rows are the same, have grown, or are others. */
export function turnOf({ first, tail, shown }: RowCursor, marks: readonly RowMark[]): "same" | "grown" | "other" {
  const last = tail.at(-1) as RowMark;
  const whole = marks[0]?.print === first.print && endsAt(tail, marks, shown - 1);
  const at = whole
    ? shown - 1
    : marks.findIndex(({ top }, at) => Math.abs(top - last.top) < 1 && endsAt(tail, marks, at));
  // Only in a list that drops its first rows does the end alone tell.
  if (!whole && (at < 0 || (marks[0] as RowMark).top <= first.top)) return "other";
  return at < marks.length - 1 ? "grown" : "same";
}

/** For each row of the tail that is still there when its last lies at `end`, whether it reads the same. */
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
