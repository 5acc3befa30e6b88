// The browser runs its default action for a synthetic click too. This file handles the actions that need a real user
// gesture.
// https://html.spec.whatwg.org/multipage/interaction.html#tracking-user-activation

import { msg } from "../../../src/base/message.ts";
import { note, whileAttached } from "../../dom/session.ts";
import { ancestry } from "../../dom/tree.ts";
import { isFirefox } from "../browser.ts";
import { openChooser } from "../chooser.ts";
import { isInput } from "../elements.ts";
import { create, dispatch, type EventFields, fire } from "../events.ts";
import { announceFocus } from "../focus.ts";
import type { Stroke } from "../keyboard.ts";
import { openColor } from "../pickers/color.ts";
import { watchValidation } from "../pickers/validation.ts";
import { beforeDefault } from "../propagation.ts";
import { followLink, missedLink } from "./links.ts";

const ACTIVATABLE = "a[href], a[*|href], area[href], button, input, select, textarea, summary, label";

let own: Event | undefined;

whileAttached((signal) => {
  // Labels and scripts click on links and file inputs too.
  const watch = (event: MouseEvent): void => {
    const path = event.composedPath();
    // A label has just given its control the focus.
    if (event !== own) announceFocus();
    if (event !== own) beforeDefault(event, path, () => stepIn(event, path));
  };
  window.addEventListener("click", (event) => (!event.isTrusted || own) && watch(event), { capture: true, signal });
});

export async function click(target: Element, fields: EventFields): Promise<void> {
  const event = create(fields.button ? "auxclick" : "click", fields) as MouseEvent;
  const path = [...ancestry(target), document, window];
  let seen = false;
  beforeDefault(event, path, () => {
    seen = true;
    stepIn(event, path);
  });
  own = event;
  const allowed = await dispatch(target, event);
  own = undefined;
  const activated = activatedIn(path);
  if (allowed && !seen && activated) missedLink(activated, event);
}

export function clickByKey(target: Element, { shiftKey, ctrlKey, altKey, metaKey }: Stroke): Promise<void> {
  return click(target, { shiftKey, ctrlKey, altKey, metaKey, pointerId: -1, isPrimary: isFirefox });
}

export async function openContextMenu(target: Element, fields: EventFields): Promise<void> {
  if (!(await fire(target, "contextmenu", fields))) return;
  note(msg("contextMenu"));
}

function activatedIn(path: EventTarget[]): Element | undefined {
  const elements = path.filter((node) => node instanceof Element);
  const nearest = elements.find((element) => element.matches(ACTIVATABLE));
  // A button that neither submits nor resets a form leaves the click to a link around it.
  const idle = nearest instanceof HTMLButtonElement && (!nearest.form || nearest.type === "button");
  return idle ? elements.find((element) => element.matches("a[href]")) : nearest;
}

function stepIn(event: MouseEvent, path: EventTarget[]): void {
  const activated = activatedIn(path);
  if (!activated) return;
  if (isInput(activated, "file") && event.button === 0) {
    event.preventDefault();
    openChooser(activated);
  } else if (isInput(activated, "color") && event.button === 0) {
    event.preventDefault();
    openColor(activated);
  } else if (activated.matches("button, input")) watchValidation(activated);
  else if (followLink(activated, event)) event.preventDefault();
}
