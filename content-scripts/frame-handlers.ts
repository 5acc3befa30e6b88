import type { frameMethods, Hop } from "../src/protocol/frames.ts";
import type { Handlers } from "../src/protocol/rpc.ts";
import { isDrawn } from "./controls/visibility.ts";
import { frameElements, hopInto, indexIn, isFrameElement } from "./dom/frames.ts";
import { handleOf } from "./dom/handles.ts";
import { allRoots, knownRoots } from "./dom/roots.ts";
import { elementAt, focusedElement } from "./dom/tree.ts";
import { pickerAt } from "./input/pickers/picker.ts";
import { restoreFocus } from "./overlay/kept-focus.ts";

const ANNOUNCEMENT_DEADLINE_MS = 500;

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
  childFrames: ({ smallest, thorough }) =>
    frameElements(thorough ? allRoots() : knownRoots())
      .filter((frame) => isDrawn(frame) && Math.min(frame.offsetWidth, frame.offsetHeight) >= smallest)
      .map(hopInto),
  ownIndex: () => indexIn(window.parent, window),
  announce: ({ nonce }) => window.parent.postMessage(nonce, "*"),
  awaitAnnouncement: ({ nonce }) =>
    new Promise((resolve) => {
      const signal = AbortSignal.timeout(ANNOUNCEMENT_DEADLINE_MS);
      signal.addEventListener("abort", () => resolve(null));
      const receive = (event: MessageEvent): void => {
        if (!event.isTrusted || event.data !== nonce) return;
        event.stopImmediatePropagation();
        const sender = frameElements(allRoots()).find((element) => element.contentWindow === event.source);
        resolve(sender ? handleOf(sender) : null);
      };
      window.addEventListener("message", receive, { capture: true, signal });
    }),
};
