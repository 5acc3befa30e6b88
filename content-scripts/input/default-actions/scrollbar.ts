import type { Point } from "../../../src/schema/actions.ts";
import { isFirefox } from "../browser.ts";
import type { Grip } from "./press.ts";
import { type Axis, pageOf, scrollsAlong, viewport } from "./scroll.ts";

const MIN_THUMB = 20;
const ARROW_STEP = 40;

interface Bar {
  axis: Axis;
  start: number;
  length: number;
  thickness: number;
}

/** A press on a scrollbar scrolls by a line or a page, or grabs the thumb. */
export function pressScrollbar(target: Element, at: Point): Grip | undefined {
  const box = target === document.documentElement ? viewport() : target;
  const bar = barAt(box, at);
  if (!bar) return undefined;
  const { axis, start, length } = bar;
  const [offset, whole] = axis === "x" ? [box.scrollLeft, box.scrollWidth] : [box.scrollTop, box.scrollHeight];
  const scrollTo = (to: number): void => box.scrollTo({ [axis === "x" ? "left" : "top"]: to, behavior: "instant" });
  const styled = isFirefox || getComputedStyle(box, "::-webkit-scrollbar").width.endsWith("px");
  const arrow = styled ? 0 : bar.thickness;
  const track = length - 2 * arrow;
  const thumb = Math.max(MIN_THUMB, (track * length) / whole);
  const ratio = (whole - length) / (track - thumb);
  const along = at[axis] - start - arrow;
  const onThumb = along - offset / ratio;
  const grip = { exclusive: true, swallowsClick: true };
  if (along < 0 || along > track) scrollTo(offset + Math.sign(along) * ARROW_STEP);
  else if (onThumb < 0 || onThumb > thumb) scrollTo(offset + Math.sign(onThumb) * pageOf(box, axis));
  else return { ...grip, move: (to) => scrollTo(offset + (to[axis] - at[axis]) * ratio) };
  return grip;
}

function barAt(box: Element, { x, y }: Point): Bar | undefined {
  const whole = box === viewport();
  const outer = whole ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
  const border = (side: string): number =>
    whole ? 0 : Number.parseFloat(getComputedStyle(box).getPropertyValue(`border-${side}-width`));
  const [left, top] = [outer.left + (whole ? 0 : box.clientLeft), outer.top + border("top")];
  const [right, bottom] = [left + box.clientWidth, top + box.clientHeight];
  const [innerLeft, innerRight] = [outer.left + border("left"), outer.right - border("right")];
  const innerBottom = outer.bottom - border("bottom");
  if (x < innerLeft || x >= innerRight || y < top || y >= innerBottom) return undefined;
  if ((x >= right || x < left) && y < bottom && scrollsAlong(box, "y")) {
    return { axis: "y", start: top, length: box.clientHeight, thickness: innerRight - innerLeft - box.clientWidth };
  }
  if (y >= bottom && x < right && scrollsAlong(box, "x")) {
    return { axis: "x", start: left, length: box.clientWidth, thickness: innerBottom - bottom };
  }
  return undefined;
}
