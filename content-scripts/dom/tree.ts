import type { Point } from "../../src/schema/actions.ts";
import { shadowRootOf } from "./browser.ts";
import { areaAt } from "./image-map.ts";
import { isOurs, pastPopup } from "./overlay-state.ts";

/** The innermost element under a point, through open and closed shadow roots. */
export function elementAt(point: Point): Element | null {
  return pastPopup(() => innermostAt(point));
}

function innermostAt({ x, y }: Point): Element | null {
  let element = document.elementFromPoint(x, y);
  if (isOurs(element)) element = document.elementsFromPoint(x, y).find((hit) => !isOurs(hit)) ?? null;
  while (element) {
    const root = shadowRootOf(element);
    if (!root) break;
    const inner = root.elementFromPoint(x, y);
    const slot = slotAt(element, { x, y });
    if (!inner || !root.contains(inner)) {
      return slot ?? root.elementsFromPoint(x, y).find((each) => each.getRootNode() === root) ?? element;
    }
    if (slot && inner.contains(slot)) return slot;
    element = inner;
  }
  return (element instanceof HTMLImageElement && element.useMap && areaAt(element, { x, y })) || element;
}

/** A real press on slotted text goes to the slot, but hit tests never return a slot, so this looks for one. */
function slotAt(host: Element, { x, y }: Point): Element | null {
  const range = new Range();
  for (const node of host.childNodes) {
    if (!(node instanceof Text)) continue;
    range.selectNode(node);
    if ([...range.getClientRects()].some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)) {
      return flatParent(node);
    }
  }
  return null;
}

/** The innermost focused element, or the body. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element) {
    const inner = shadowRootOf(element)?.activeElement;
    if (!inner) break;
    element = inner;
  }
  return element;
}

/** The parent in the tree that is drawn, where slotted nodes lie inside their slot. */
export function flatParent(node: Node): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // `assignedSlot` hides the slots of closed roots.
  const slots = shadowRootOf(parent)?.querySelectorAll("slot") ?? [];
  return [...slots].find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** The element and its ancestors in the drawn tree, innermost first. */
export function ancestry(element: Element | null): Element[] {
  const chain: Element[] = [];
  for (let link = element; link; link = flatParent(link)) chain.push(link);
  return chain;
}
