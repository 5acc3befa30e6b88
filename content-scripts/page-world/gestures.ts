import { tell } from "../dom/bridge.ts";
import { GESTURES } from "../input/gesture-needs.ts";
import { patch, type Shim } from "./patch.ts";

/** Refuses as the browser would, even while a click of the user's own is still fresh, and reports it. */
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
