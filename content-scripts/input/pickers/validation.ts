// The message beside a form's first invalid field, which browsers draw outside the page.

import { msg } from "../../../src/base/message.ts";
import { listen } from "../../dom/bridge.ts";
import { note, whileAttached, whileConnected } from "../../dom/session.ts";
import { enforceMinLength } from "../default-actions/min-length.ts";
import { followInward } from "../propagation.ts";
import { box, Panel } from "./panel.ts";

let shown: Panel | undefined;

whileConnected((signal) => {
  signal.addEventListener("abort", hideValidation);
  for (const type of ["pointerdown", "keydown"])
    window.addEventListener(type, hideValidation, { capture: true, signal });
  window.addEventListener("scroll", () => shown?.place(), { capture: true, signal });
});
whileAttached((signal) => listen("validating", (_, event) => followInward(event, watchValidation), signal));

/**
 * Call this just before the browser reports a form's validity. It can't listen all the time, because `checkValidity`
 * fires the same events without showing a message.
 */
export function watchValidation(subject: Element): void {
  const root = subject.getRootNode();
  const events: Event[] = [];
  const fields: HTMLInputElement[] = [];
  const collect = (event: Event): void => {
    events.push(event);
    fields.push(event.target as HTMLInputElement);
  };
  root.addEventListener("invalid", collect, true);
  const relax = enforceMinLength(subject);
  queueMicrotask(() => {
    root.removeEventListener("invalid", collect, true);
    const unhandled = fields.filter((_, index) => !events[index]?.defaultPrevented);
    const field = unhandled.find((each) => each.checkVisibility());
    if (field) show(field);
    else if (unhandled.length) note(msg("hiddenInvalid"));
    relax();
  });
}

function show(field: HTMLInputElement): void {
  hideValidation();
  shown = new Panel(field);
  shown.draw(box("message", field.validationMessage ?? "This field is not valid."));
  // The note leaves out the browser's message, which may quote what was typed.
  note(msg("fieldInvalid"));
}

function hideValidation(): void {
  shown?.remove();
  shown = undefined;
}
