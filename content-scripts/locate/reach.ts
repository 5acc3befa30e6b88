// Scrolling to a target, and the point at which a click reaches it.
import type { Point } from "../../src/schema/actions.ts";
import { fieldOf, wayOf } from "../controls/fields.ts";
import { controlAround, kindOf } from "../controls/kinds.ts";
import { isDrawn } from "../controls/visibility.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";

const SPOTS = [0.5, 0.15, 0.85, 0.03].flatMap((x) => [0.5, 0.2, 0.8].map((y) => ({ x, y })));
const SCREENFUL = 0.8;
/** A list that draws only the rows near the view has fewer elements than this. */
const LARGEST_WINDOW = 5000;

export interface Reach {
  point?: Point;
  /** What the click would activate. */
  control: Element;
  scrolled: boolean;
}

export function reach(element: Element): Reach {
  // The field of a drawn list can be a speck, or lie out of sight.
  const skin = element.matches("input[role=combobox]") ? ancestry(element).slice(1, 3) : [];
  const surfaces = [element, ...((element as HTMLInputElement).labels ?? []), ...skin].filter(isDrawn);
  // A frame can't tell whether it is itself in view.
  const inView = window === window.top ? pointOn(element, surfaces) : undefined;
  if (inView) return { ...inView, scrolled: false };
  for (const surface of surfaces) {
    for (const block of ["center", "end", "start"] as const) {
      surface.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      const spot = pointOn(element, surfaces);
      if (spot) return { ...spot, scrolled: true };
    }
  }
  return { control: element, scrolled: true };
}

/** Long lists draw their rows, and pages load their frames, only as these come near the view. Says whether it moved. */
export function scrollOn(): boolean {
  const scrolls = (box: Element): boolean =>
    box.scrollHeight - box.scrollTop > box.clientHeight + 1 &&
    (box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY));
  const lists = everywhere("[role=option], [role=row]").filter(isDrawn).slice(-1);
  const middle = shared.elementAt({ x: innerWidth / 2, y: innerHeight / 2 });
  const box = [...lists.flatMap(ancestry), ...ancestry(middle)].find(scrolls);
  box?.scrollBy({ top: box.clientHeight * SCREENFUL, behavior: "instant" });
  // A list that is drawn whole has nothing more to show.
  return !!box && box.querySelectorAll("*").length < LARGEST_WINDOW;
}

function pointOn(element: Element, surfaces: Element[]): Omit<Reach, "scrolled"> | undefined {
  const boxes = surfaces.flatMap((surface) => [...surface.getClientRects()]);
  for (const { x, y, width, height } of boxes) {
    for (const spot of SPOTS) {
      const point = { x: x + width * spot.x, y: y + height * spot.y };
      const hit = shared.elementAt(point);
      const control = hit && controlAround(hit);
      if (
        control &&
        (control === element ||
          (wayOf(element) === "list" && fieldOf(control) === element) ||
          standsFor(control, element))
      )
        return { point, control };
    }
  }
}

/** Whether the hit is a plain part of the element, or a cover that the page draws over it. Another control never is. */
function standsFor(control: Element, element: Element): boolean {
  if (!["item", "text"].includes(kindOf(control))) return false;
  const skin = wayOf(element) ? ancestry(element).slice(1, 3) : [];
  const near = [element, ...skin.filter((box) => box.querySelectorAll("input:not([type=hidden])").length <= 1)];
  return ancestry(control).some((box) => near.includes(box) && !box.matches("form, body"));
}
