import { ask, listen, tell } from "../dom/bridge.ts";
import { patch, type Shim } from "./patch.ts";

/** The browser knows nothing of the emulated pointer, and would throw or capture nothing. */
export const pointerCapture: Shim = (signal) => {
  let captor: Element | undefined;
  const known = new Set<unknown>();
  listen("capture-ended", () => (captor = undefined), signal);
  patch(Element.prototype, "setPointerCapture", signal, (call, [id], element) => {
    const reply = ask("capture", id, element);
    if (reply !== "captured" && reply !== "ignored") return call(id);
    known.add(id);
    if (reply === "captured") captor = element;
    return undefined;
  });
  patch(Element.prototype, "hasPointerCapture", signal, (call, [id], element) =>
    known.has(id) ? captor === element : call(id),
  );
  patch(Element.prototype, "releasePointerCapture", signal, (call, [id], element) => {
    if (captor === element) {
      captor = undefined;
      tell("uncapture");
    } else if (ask("is-pointer", id) !== true) call(id);
  });
};
