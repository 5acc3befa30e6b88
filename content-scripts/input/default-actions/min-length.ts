// `minlength` applies only to text that a user typed, and Chromium doesn't count an editing command as typing.
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#setting-minimum-input-length-requirements:-the-minlength-attribute
import type { TextField } from "../elements.ts";

/** Each field's value after its last edit. A value that a script has set since is exempt. */
const typed = new WeakMap<Element, string>();

export function noteTyped(field: TextField): void {
  typed.set(field, field.value);
}

/** Makes the form's fields invalid where too little was typed, and gives a function that undoes it. */
export function enforceMinLength(subject: Element): () => void {
  const form = (subject as HTMLInputElement).form ?? subject;
  const short = [...(form.getRootNode() as ParentNode).querySelectorAll<TextField>("[minlength]")].filter(
    (field) => (field === subject || field.form === form) && isTooShort(field),
  );
  for (const field of short) field.setCustomValidity(`Use at least ${field.minLength} characters.`);
  const messages = short.map((field) => field.validationMessage);
  return () => {
    for (const [index, field] of short.entries()) {
      if (field.validationMessage === messages[index]) field.setCustomValidity("");
    }
  };
}

function isTooShort(field: TextField): boolean {
  const { value, minLength, validity, type } = field;
  return typed.get(field) === value && type !== "number" && !!value && value.length < minLength && validity.valid;
}
