// A text field fires `change` once for its edits: on Enter, or on losing the focus. The browser does the second only
// in a focused window, and knows nothing of the first, so this file keeps count.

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

/** A value that was picked and not typed, which is final at once. */
export async function setByPicker(field: HTMLInputElement, value: string): Promise<void> {
  if (field.value === value) return;
  field.value = value;
  await fireInputAndChange(field);
}

/** The browser's own replacement of a field's text, as by a number's arrows. */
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
