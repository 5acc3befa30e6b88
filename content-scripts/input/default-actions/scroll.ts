import type { InputOutcome } from "../../../src/protocol/input.ts";
import type { Point } from "../../../src/schema/actions.ts";
import { ancestry } from "../../dom/tree.ts";
import { SCROLL_LINE } from "../browser.ts";
import type { Stroke } from "../keyboard.ts";

export type Axis = "x" | "y";

const AXES: Axis[] = ["x", "y"];
const PAGE_SHARE = 0.875;
const ALL_THE_WAY = 1e7;

export const viewport = (): Element => document.scrollingElement ?? document.documentElement;

/**
 * The element whose `overflow` the viewport takes.
 * https://drafts.csswg.org/css-overflow-3/#overflow-propagation
 */
function viewportStyleSource(): Element {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === "visible" ? (document.body ?? root) : root;
}

function allowsScrolling(box: Element, axis: Axis): boolean {
  const property = `overflow-${axis}`;
  if (box === viewport())
    return !/hidden|clip/.test(getComputedStyle(viewportStyleSource()).getPropertyValue(property));
  if (box === viewportStyleSource()) return false;
  if (box instanceof HTMLInputElement) return axis === "x";
  return box instanceof HTMLSelectElement || /auto|scroll/.test(getComputedStyle(box).getPropertyValue(property));
}

export function scrollsAlong(box: Element, axis: Axis): boolean {
  const overflows = axis === "x" ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight;
  return overflows && allowsScrolling(box, axis);
}

export function isScroller(element: Element): boolean {
  return element !== viewport() && AXES.some((axis) => scrollsAlong(element, axis));
}

/** The boxes that scroll this element, innermost first. A fixed element stays put in those around it. */
function scrollChain(element: Element | null): Element[] {
  const chain = ancestry(element);
  const fixed = chain.findIndex(
    (link) => getComputedStyle(link).position === "fixed" && !(link as HTMLElement).offsetParent,
  );
  return [...(fixed < 0 ? chain : chain.slice(0, fixed + 1)).filter(isScroller), viewport()];
}

/**
 * Scrolls the nearest box that can move that way. As with a real wheel, any distance left over doesn't go to outer
 * boxes.
 */
export function scrollFrom(element: Element | null, by: Point | ((box: Element) => Point)): InputOutcome {
  const distance = (box: Element): Point => (typeof by === "function" ? by(box) : by);
  for (const box of scrollChain(element)) {
    const wanted = distance(box);
    const [left, top] = AXES.map((axis) => (scrollsAlong(box, axis) ? wanted[axis] : 0));
    const before = [box.scrollLeft, box.scrollTop];
    box.scrollBy({ left, top, behavior: "instant" });
    if (box.scrollLeft !== before[0] || box.scrollTop !== before[1]) return {};
    const style = getComputedStyle(box);
    const contains = (axis: Axis): boolean => style.getPropertyValue(`overscroll-behavior-${axis}`) !== "auto";
    if (AXES.some((axis) => wanted[axis] && contains(axis))) return { unhandled: true };
  }
  return { scroll: distance(viewport()) };
}

export function pageOf(box: Element, axis: Axis): number {
  return Math.floor((axis === "x" ? box.clientWidth : box.clientHeight) * PAGE_SHARE);
}

export function scrollByKey(
  start: Element | null,
  { key, shiftKey, altKey, command }: Stroke,
): InputOutcome | undefined {
  const pages = (count: number) => (box: Element) => ({ x: 0, y: count * pageOf(box, "y") });
  const line = command ? ALL_THE_WAY : SCROLL_LINE;
  const by = {
    ArrowUp: { x: 0, y: -line },
    ArrowDown: { x: 0, y: line },
    ArrowLeft: command ? undefined : { x: -line, y: 0 },
    ArrowRight: command ? undefined : { x: line, y: 0 },
    Home: { x: 0, y: -ALL_THE_WAY },
    End: { x: 0, y: ALL_THE_WAY },
    PageUp: pages(-1),
    PageDown: pages(1),
    " ": pages(shiftKey ? -1 : 1),
  }[key];
  return by && !altKey ? scrollFrom(start, by) : undefined;
}
