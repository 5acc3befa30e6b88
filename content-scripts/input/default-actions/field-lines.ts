// No API says where a textarea wraps its lines, so this file measures a copy of the text with the same layout.

import type { Direction } from "../../../src/protocol/input.ts";
import type { Point } from "../../../src/schema/actions.ts";
import { paragraphAt } from "./text-units.ts";

const LAYOUT =
  `font-family font-size font-weight font-style font-stretch letter-spacing word-spacing tab-size direction line-height
  text-align text-indent text-transform white-space overflow-wrap word-break`.split(/\s+/);

interface CaretPoint {
  offset: number;
  x: number;
  /** The bottom of its line, from the top of the text that was laid out. */
  bottom: number;
}

/** A run of Up and Down keeps the column that it started in. */
let goal: { offset: number; x: number; field: Element; value: string } | undefined;

export function lineEdge(field: HTMLTextAreaElement, from: number, direction: Direction): number {
  const line = linesNear(field, from).find(holds(from)) ?? [];
  return line.at(direction === "forward" ? -1 : 0)?.offset ?? from;
}

export function lineFrom(field: HTMLTextAreaElement, from: number, direction: Direction): number {
  const { value } = field;
  const lines = linesNear(field, from);
  const index = lines.findIndex(holds(from));
  const continues = goal?.field === field && goal.offset === from && goal.value === value;
  const x = (continues ? goal : lines[index]?.find(({ offset }) => offset === from))?.x ?? 0;
  const next = lines[index + (direction === "forward" ? 1 : -1)];
  goal = { field, value, x, offset: nearestIn(next, x) ?? (direction === "forward" ? value.length : 0) };
  return goal.offset;
}

/** The offset nearest to a point of the viewport. */
export function offsetNear(field: HTMLTextAreaElement, at: Point): number {
  const box = field.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(field);
  const x = at.x - box.left - field.clientLeft - Number.parseFloat(paddingLeft) + field.scrollLeft;
  const y = at.y - box.top - field.clientTop - Number.parseFloat(paddingTop) + field.scrollTop;
  const line = linesOf(field, 0, field.value.length).find(([first]) => (first?.bottom ?? 0) > y);
  return nearestIn(line, x) ?? field.value.length;
}

/** The top and bottom of the caret at an offset, from the top of the text. */
export function caretEdges(field: HTMLTextAreaElement, offset: number): [top: number, bottom: number] {
  return measuring(field, field.value.slice(0, offset), (text) => {
    const range = new Range();
    range.setStart(text, offset);
    range.setEnd(text, offset + 1);
    const { top, bottom } = range.getBoundingClientRect();
    return [top, bottom];
  });
}

const nearestIn = (line: CaretPoint[] | undefined, x: number): number | undefined =>
  line?.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0]?.offset;

const holds = (offset: number) => (line: CaretPoint[]) => (line.at(-1)?.offset ?? 0) >= offset;

/** The caret's places, line by line, in the paragraph at `offset` and the two beside it. */
function linesNear(field: HTMLTextAreaElement, offset: number): CaretPoint[][] {
  const { value } = field;
  const [first, last] = paragraphAt(value, offset);
  const start = paragraphAt(value, Math.max(0, first - 1))[0];
  const end = paragraphAt(value, Math.min(value.length, last + 1))[1];
  return linesOf(field, start, end);
}

function linesOf(field: HTMLTextAreaElement, start: number, end: number): CaretPoint[][] {
  return measuring(field, field.value.slice(start, end), (text) => {
    const lines: CaretPoint[][] = [];
    const range = new Range();
    let bottom = Number.NEGATIVE_INFINITY;
    for (const { index, segment } of new Intl.Segmenter().segment(text.data)) {
      range.setStart(text, index);
      range.setEnd(text, index + segment.length);
      const box = range.getBoundingClientRect();
      if (box.top + box.height / 2 > bottom) {
        lines.push([]);
        bottom = box.bottom;
      }
      lines.at(-1)?.push({ offset: start + index, x: box.left, bottom });
    }
    return lines;
  });
}

/** Lays the content out at the viewport's corner, with one more character for the caret's last place. */
function measuring<Result>(field: HTMLTextAreaElement, content: string, measure: (text: Text) => Result): Result {
  const style = getComputedStyle(field);
  const width = field.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
  const copy = document.createElement("div");
  copy.style.cssText = `all: initial; position: fixed; top: 0; left: 0; visibility: hidden; width: ${width}px`;
  for (const property of LAYOUT) copy.style.setProperty(property, style.getPropertyValue(property));
  const text = copy.appendChild(new Text(`${content}\u200b`));
  document.documentElement.append(copy);
  const result = measure(text);
  copy.remove();
  return result;
}
