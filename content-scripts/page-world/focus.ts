import { tell } from "../dom/bridge.ts";
import { widen } from "../input/selectors.ts";
import { patch, type Shim } from "./patch.ts";

/** Lets the page see the focus and the hover that it would have in a focused window, under a real mouse. */
export const focusAndHover: Shim = (signal) => {
  for (const owner of [HTMLElement.prototype, SVGElement.prototype]) {
    for (const name of ["focus", "blur"] as const) {
      patch(owner, name, signal, (call, args) => {
        call(...args);
        tell("focus-moved");
      });
    }
  }
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) {
    for (const name of ["select", "setSelectionRange"] as const) {
      patch(prototype, name, signal, (call, args, field) => {
        call(...args);
        if (name === "select" || args[0] !== args[1]) tell("selected", undefined, field);
      });
    }
  }
  patch(Document.prototype, "hasFocus", signal, (call, _, self) => call() || self === document);
  patch(Element.prototype, "matches", signal, (call, args) =>
    typeof args[0] === "string" ? call(widen(args[0])) : call(...args),
  );
};
