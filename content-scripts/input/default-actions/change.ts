// A text field fires one `change` for its edits, on Enter or when it loses the focus. The browser ignores a synthetic
// Enter, and fires on blur only in a focused window, so this file tracks the edits and fires the event itself.

import { whileConnected } from "../../dom/session.ts";
import { isFirefox } from "../browser.ts";
import type { TextField } from "../elements.ts";
import { create, fire, fireInput, fireInputAndChange, microtasks } from "../events.ts";

/** The field under edit, and its value when the page last heard of a change. */
let edited: { field: TextField; committed: string; listening: AbortController } | undefined;

whileConnected((signal) => signal.addEventListener("abort", forget));

export function beginEdit(field: TextField): void {
  if (edited?.field === field) return;
  forget();
  const edit = { field, committed: field.value, listening: new AbortController() };
  edited = edit;
  let told = false;
  const options = { capture: true, signal: edit.listening.signal };
  const root = field.getRootNode() === document ? window : field.getRootNode();
  const onChange = (event: Event): void => {
    if (event.target !== field) return;
    if (event.isTrusted && told && field.value === edit.committed) event.stopImmediatePropagation();
    edit.committed = field.value;
    told = true;
  };
  const onBlur = (event: Event): void => {
    if (event.target !== field) return;
    if (!event.isTrusted) fireIfChanged(field);
    forget();
  };
  root.addEventListener("change", onChange, options);
  root.addEventListener("blur", onBlur, options);
}

export async function commitEdit(field: TextField): Promise<void> {
  fireIfChanged(field);
  await microtasks();
}

/** Sets a value that was picked and not typed, so `change` fires at once. */
export async function setByPicker(field: HTMLInputElement, value: string): Promise<void> {
  if (field.value === value) return;
  field.value = value;
  await fireInputAndChange(field);
}

/** Replaces a field's text as the browser itself does, for example for the arrows of a number field. */
export async function replaceText(field: HTMLInputElement, value: string): Promise<void> {
  const fields = { inputType: isFirefox ? "insertReplacementText" : "insertText", data: value };
  if ((isFirefox || value) && !(await fire(field, "beforeinput", { ...fields, cancelable: !isFirefox }))) return;
  field.value = value;
  await (isFirefox ? fire(field, "input", fields) : fireInput(field));
}

/** Gives a function that ends a press on the control with one `change`. Firefox may have fired it on `mouseup`. */
export function changeOnRelease(control: HTMLInputElement): () => Promise<unknown> {
  let told = control.value;
  const hear = (): string => (told = control.value);
  control.addEventListener("change", hear);
  return async () => {
    control.removeEventListener("change", hear);
    if (control.value !== told) await fire(control, "change");
  };
}

function fireIfChanged(field: TextField): void {
  if (edited?.field === field && field.value !== edited.committed) field.dispatchEvent(create("change"));
}

function forget(): void {
  edited?.listening.abort();
  edited = undefined;
}
