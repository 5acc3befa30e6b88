// A real key or pointer press in the page means that the user has taken over.

import { overlay } from "./dom/overlay-state.ts";
import { notify, whileAttached } from "./dom/session.ts";
import { isOnStopButton } from "./overlay/layer.ts";

const REST_OF_CLICK = ["mousedown", "pointerup", "mouseup", "click"];
const LONGEST_CLICK_MS = 2000;

whileAttached((signal) => {
  window.addEventListener("pointerdown", onPointer, { capture: true, signal });
  window.addEventListener("keydown", onKey, { capture: true, signal });
});

function onPointer(event: PointerEvent): void {
  if (!event.isTrusted || event.target === overlay.popup?.host) return;
  if (isOnStopButton(event)) {
    keepFromPage(event);
    notify({ type: "stop" });
  } else notify({ type: "user-input" });
}

function onKey({ isTrusted, target, key, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
  if (target === overlay.popup?.host) return;
  // A chord doesn't count as taking over, because people use chords to reach other tabs and windows.
  if (isTrusted && key !== "Shift" && !ctrlKey && !altKey && !metaKey) notify({ type: "user-input" });
}

/** The Stop button disappears before the click ends, and the page beneath must not get the rest of the click. */
function keepFromPage(press: PointerEvent): void {
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, AbortSignal.timeout(LONGEST_CLICK_MS)]);
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "click") ended.abort();
  };
  swallow(press);
  for (const type of REST_OF_CLICK) window.addEventListener(type, swallow, { capture: true, signal });
  window.addEventListener("pointerdown", () => ended.abort(), { capture: true, signal });
}
