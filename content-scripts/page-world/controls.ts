import { tell } from "../dom/bridge.ts";
import { reportChooser } from "./file-choosers.ts";
import { patch, type Shim } from "./patch.ts";

/** Reports a script's calls for what the browser would draw outside the page: pickers, choosers and messages. */
export const controls: Shim = (signal) => {
  for (const { prototype } of [HTMLInputElement, HTMLSelectElement]) {
    patch(prototype, "showPicker", signal, (_call, _args, control) => {
      if (control.type === "file") reportChooser(control as HTMLInputElement);
      else tell("show-picker", undefined, control.isConnected ? control : window);
    });
  }
  const validating = (call: (...args: unknown[]) => unknown, args: unknown[], subject: Element): unknown => {
    tell("validating", undefined, subject);
    return call(...args);
  };
  patch(HTMLFormElement.prototype, "requestSubmit", signal, validating);
  for (const { prototype } of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    patch(prototype, "reportValidity", signal, validating);
  }
  const clicking = (call: (...args: unknown[]) => unknown, args: unknown[], target: EventTarget): unknown => {
    // The content script hears all other clicks at the window.
    if (!(target instanceof HTMLElement) || target.getRootNode() === document) return call(...args);
    target.addEventListener("click", stepIn);
    try {
      return call(...args);
    } finally {
      target.removeEventListener("click", stepIn);
    }
  };
  patch(HTMLElement.prototype, "click", signal, clicking);
  patch(EventTarget.prototype, "dispatchEvent", signal, clicking);
};

function stepIn(event: Event): void {
  const target = event.currentTarget;
  if (event.defaultPrevented) return;
  if (target instanceof HTMLInputElement && target.type === "file") {
    event.preventDefault();
    reportChooser(target);
  } else if (target instanceof HTMLAnchorElement && !target.isConnected && target.hasAttribute("download")) {
    tell("download", target.href);
  } else if (target instanceof HTMLAnchorElement && !target.isConnected && target.matches("[target=_blank i]")) {
    event.preventDefault();
    window.open(target.href, "_blank", "noopener");
  }
}
