import { tell } from "../dom/bridge.ts";
import { GESTURES } from "../input/gesture-needs.ts";
import { patch, type Shim } from "./patch.ts";

/**
 * Refuses and reports calls that need a user gesture, even if a recent real click would let the browser allow them.
 * https://html.spec.whatwg.org/multipage/interaction.html#tracking-user-activation
 */
export const gestures: Shim = (signal) => {
  for (const [need, paths] of Object.entries(GESTURES)) {
    for (const path of paths) {
      const [method = "", type] = path.split(".").reverse();
      const owner = type ? Reflect.get(window, type)?.prototype : window;
      if (!owner) continue;
      patch(owner, method, signal, () => {
        tell("gesture", need);
        if (method === "print") return undefined;
        return Promise.reject(new DOMException("This needs a user gesture.", "NotAllowedError"));
      });
    }
  }
};
