// Blank space: where a click does nothing but take the focus away and close menus.

import type { Point } from "../../src/schema/actions.ts";
import { controlAround, holdsControls, kindOf } from "../controls/kinds.ts";
import { CONTROL } from "../controls/selectors.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";

const PART_OF_LIST = "li, [role=row], [role=listitem], [role=treeitem], [role=gridcell], [aria-selected]";
const ACTIVE = `${CONTROL}, ${PART_OF_LIST}, a, [onclick], [ondblclick], [draggable=true], canvas, svg, img, video, iframe, frame`;
const MOST_LEVELS = 4;
const SHARES = [0.01, 0.99, 0.5, 0.25, 0.75, 0.12, 0.88];

/** Whether a click at this point meets neither words nor anything that could be picked, such as a card or a row. */
export function isBlankAt(point: Point): boolean {
  const hit = shared.elementAt(point);
  if (!hit || !["item", "text"].includes(kindOf(controlAround(hit)))) return false;
  if (!/^(auto|default)$/.test(getComputedStyle(hit).cursor) || hasTextAt(hit, point)) return false;
  const chain = ancestry(hit);
  return !chain.some((box) => box.matches(ACTIVE)) && !chain.slice(0, MOST_LEVELS).some(isRepeated);
}

/** A blank spot in one of the boxes around the element, the nearest first. It is never outside the element's dialog. */
export function blankSpotNear(element: Element, isDialog: (box: Element) => boolean): Point | undefined {
  const chain = ancestry(element).slice(1);
  const dialog = chain.findIndex(isDialog);
  for (const box of dialog < 0 ? chain : chain.slice(0, dialog + 1)) {
    if (!holdsControls(box)) continue;
    const { left, top, right, bottom } = box.getBoundingClientRect();
    const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
    const [width, height] = [Math.min(right, innerWidth) - x, Math.min(bottom, innerHeight) - y];
    const points = SHARES.flatMap((across) => SHARES.map((down) => ({ x: x + width * across, y: y + height * down })));
    const spot = points.find((point) => shared.elementAt(point) === box && isBlankAt(point));
    if (spot) return spot;
  }
}

function hasTextAt(element: Element, { x, y }: Point): boolean {
  const range = new Range();
  return [...element.childNodes].some((node) => {
    if (!(node instanceof Text) || !node.data.trim()) return false;
    range.selectNode(node);
    return [...range.getClientRects()].some(
      (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
    );
  });
}

/** A row or a card has neighbours of its own kind. */
function isRepeated(box: Element): boolean {
  const kind = box.classList[0];
  if (!kind && !box.matches("tr, article")) return false;
  return [box.previousElementSibling, box.nextElementSibling].some(
    (other) => other?.localName === box.localName && other.classList[0] === kind,
  );
}
