// Helpers that run code at a chosen point of an event's path.
import { shadowRootOf } from "../dom/browser.ts";

/**
 * Calls `act` after the page's last listener and before the browser's default action, unless the page has cancelled
 * the event. Call it before the event passes the window. `stopImmediatePropagation` escapes it.
 */
export function beforeDefault(event: Event, path: EventTarget[], act: () => void): void {
  const listening = new AbortController();
  const last = event.bubbles ? (event.composed ? window : path.at(-1)) : path[0];
  for (const capture of [true, false]) {
    const listener = (seen: Event): void => {
      if (seen !== event || !(event.cancelBubble || (!capture && event.currentTarget === last))) return;
      listening.abort();
      if (!event.defaultPrevented) act();
    };
    for (const node of path) node.addEventListener(event.type, listener, { capture, signal: listening.signal });
  }
  setTimeout(() => listening.abort());
}

/** Follows an event that is being captured into closed shadow roots. The last call of `act` has its real target. */
export function followInward(event: Event, act: (target: Element) => void): void {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return;
  act(target);
  const closed = target.shadowRoot ? null : shadowRootOf(target);
  const inside = (seen: Event): unknown => seen === event && followInward(seen, act);
  closed?.addEventListener(event.type, inside, { capture: true, once: true });
}

/** Keeps the browser's own events of these types from the page while `act` runs, and says whether there were any. */
export function muting(types: string[], act: () => void): boolean {
  const listening = new AbortController();
  let muted = false;
  const mute = (event: Event): void => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    muted = true;
  };
  for (const type of types) window.addEventListener(type, mute, { capture: true, signal: listening.signal });
  act();
  listening.abort();
  return muted;
}
