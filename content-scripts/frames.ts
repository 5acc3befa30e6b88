import type { frameMethods, Hop, Placement } from "../src/protocol/frames.ts";
import type { Handlers } from "../src/protocol/rpc.ts";
import { frameIdOf } from "./dom/browser.ts";
import { handleOf } from "./dom/handles.ts";
import { allRoots } from "./dom/roots.ts";
import { elementAt, focusedElement } from "./dom/tree.ts";
import { pickerAt } from "./input/pickers/picker.ts";
import { restoreFocus } from "./overlay/kept-focus.ts";

export type FrameElement = HTMLIFrameElement | HTMLFrameElement | HTMLObjectElement;

const ANNOUNCEMENT_DEADLINE_MS = 500;

export function isFrameElement(element: Element | null): element is FrameElement {
  return !!element?.matches("iframe, frame, object") && !!(element as FrameElement).contentWindow;
}

export function hopInto(element: FrameElement): Hop {
  const index = indexIn(window, element.contentWindow) ?? undefined;
  return { child: { handle: handleOf(element), frameId: frameIdOf(element), index }, placement: placementOf(element) };
}

function indexIn(parent: Window, child: Window | null): number | null {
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

export function frameElements(): FrameElement[] {
  return allRoots()
    .flatMap((root) => [...root.querySelectorAll("iframe, frame, object")])
    .filter(isFrameElement);
}

const hopIfFrame = (element: Element | null): Hop | null => (isFrameElement(element) ? hopInto(element) : null);

export const frameHandlers: Handlers<typeof frameMethods> = {
  frameAt(point) {
    restoreFocus(false);
    return hopIfFrame(pickerAt(point) ?? elementAt(point));
  },
  focusedFrame() {
    restoreFocus(true);
    return hopIfFrame(focusedElement());
  },
  ownIndex: () => indexIn(window.parent, window),
  announce: ({ nonce }) => window.parent.postMessage(nonce, "*"),
  awaitAnnouncement: ({ nonce }) =>
    new Promise((resolve) => {
      const signal = AbortSignal.timeout(ANNOUNCEMENT_DEADLINE_MS);
      signal.addEventListener("abort", () => resolve(null));
      const receive = (event: MessageEvent): void => {
        if (!event.isTrusted || event.data !== nonce) return;
        event.stopImmediatePropagation();
        const sender = frameElements().find((element) => element.contentWindow === event.source);
        resolve(sender ? handleOf(sender) : null);
      };
      window.addEventListener("message", receive, { capture: true, signal });
    }),
};
