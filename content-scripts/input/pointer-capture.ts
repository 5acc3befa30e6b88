// Browsers capture only a pointer that is really down, so a shim reports the page's calls and we keep the state.
import { answer, listen, tell } from "../dom/bridge.ts";
import { whileAttached } from "../dom/session.ts";
import { MOUSE_POINTER_ID } from "./browser.ts";
import { type EventFields, fire } from "./events.ts";
import { followInward } from "./propagation.ts";

let allowed = false;
let pending: Element | null = null;
let captor: Element | null = null;

whileAttached((signal) => {
  allowed = false;
  pending = captor = null;
  const capture = (pointerId: unknown, event: Event): string => {
    if (pointerId !== MOUSE_POINTER_ID) return "unknown";
    if (allowed) followInward(event, (target) => (pending = target));
    return allowed ? "captured" : "ignored";
  };
  answer("capture", capture, signal);
  listen("uncapture", () => (pending = null), signal);
  answer("is-pointer", (pointerId) => pointerId === MOUSE_POINTER_ID, signal);
});

export function allowCapture(): void {
  allowed = true;
}

/**
 * Applies the page's last capture request, as browsers do before each pointer event. Returns the capturing element.
 * https://w3c.github.io/pointerevents/#process-pending-pointer-capture
 */
export async function settleCapture(
  fields: EventFields,
  moveTo?: (target: Element) => Promise<void>,
): Promise<Element | null> {
  if (!pending?.isConnected) pending = null;
  const [from, to] = [captor, pending];
  if (from === to) return to;
  captor = to;
  if (from) await fire(from.isConnected ? from : document, "lostpointercapture", fields);
  if (to) {
    await moveTo?.(to);
    await fire(to, "gotpointercapture", fields);
  }
  return to;
}

export async function endCapture(fields: EventFields): Promise<void> {
  if (pending) tell("capture-ended");
  allowed = false;
  pending = null;
  await settleCapture(fields);
}
