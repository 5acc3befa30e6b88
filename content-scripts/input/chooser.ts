// The system's file picker never opens during a run. This file remembers the field that asked for it, so that the
// user's attached files can be put there.
import { msg } from "../../src/base/message.ts";
import { notify, whileAttached } from "../dom/session.ts";
import { isInput } from "./elements.ts";
import { followInward } from "./propagation.ts";

export const chooser: { field?: HTMLInputElement } = {};

whileAttached((signal) => {
  const hear = (event: Event): void => {
    const { relatedTarget } = event as FocusEvent;
    if (relatedTarget instanceof Element) openChooser(relatedTarget);
    else followInward(event, openChooser);
  };
  window.addEventListener("tabhand:file-chooser", hear, { capture: true, signal });
});

export function openChooser(field: Element): void {
  if (!isInput(field, "file")) return;
  chooser.field = field;
  const { accept, multiple, webkitdirectory } = field;
  notify({ type: "gesture", need: msg("forFile"), chooser: webkitdirectory ? undefined : { accept, multiple } });
}
