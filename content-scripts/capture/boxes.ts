import type { Box } from "../../src/schema/actions.ts";
import { isDrawn } from "../controls/visibility.ts";

/** Those of the rectangles that lie in the viewport, as plain data. */
export function inView(rectangles: Iterable<DOMRect>): Box[] {
  return [...rectangles]
    .filter((box) => box.width && box.height && box.right > 0 && box.bottom > 0)
    .filter((box) => box.left < innerWidth && box.top < innerHeight)
    .map(({ x, y, width, height }) => ({ x, y, width, height }));
}

export function boxesOf(element: Element): Box[] {
  return isDrawn(element) ? inView([element.getBoundingClientRect()]) : [];
}
