import type { Hop, Placement } from "../../src/protocol/frames.ts";
import { frameIdOf } from "./browser.ts";
import { handleOf } from "./handles.ts";
import type { Root } from "./roots.ts";

export type FrameElement = HTMLIFrameElement | HTMLFrameElement | HTMLObjectElement;

export function isFrameElement(element: Element | null): element is FrameElement {
  return !!element?.matches("iframe, frame, object") && !!(element as FrameElement).contentWindow;
}

export function hopInto(element: FrameElement): Hop {
  const index = indexIn(window, element.contentWindow) ?? undefined;
  return { child: { handle: handleOf(element), frameId: frameIdOf(element), index }, placement: placementOf(element) };
}

export function indexIn(parent: Window, child: Window | null): number | null {
  for (let index = 0; index < parent.length; index++) if (parent[index] === child) return index;
  return null;
}

function placementOf(element: FrameElement): Placement {
  const box = element.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(element);
  const scale = { x: box.width / element.offsetWidth || 1, y: box.height / element.offsetHeight || 1 };
  const x = box.x + (element.clientLeft + Number.parseFloat(paddingLeft)) * scale.x;
  const y = box.y + (element.clientTop + Number.parseFloat(paddingTop)) * scale.y;
  return { origin: { x, y }, scale };
}

export function frameElements(roots: Root[]): FrameElement[] {
  return roots.flatMap((root) => [...root.querySelectorAll("iframe, frame, object")]).filter(isFrameElement);
}
