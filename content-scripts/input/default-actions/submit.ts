import { isTextField } from "../elements.ts";
import type { Stroke } from "../keyboard.ts";
import { watchValidation } from "../pickers/validation.ts";
import { clickByKey } from "./click.ts";
import { isDateField } from "./date-parts.ts";

/**
 * Enter in a field clicks the form's default button. A form without one is sent only if it has a single field.
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission
 */
export async function submitImplicitly({ form }: HTMLInputElement, stroke: Stroke): Promise<void> {
  if (!form) return;
  // `form.elements` leaves out image buttons.
  const all = (form.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>("button, input");
  const controls = [...all].filter((control) => control.form === form);
  const button = controls.find(({ type }) => type === "submit" || type === "image");
  const blocks = (control: Element): boolean => isTextField(control) || isDateField(control);
  if (button) {
    if (!button.matches(":disabled")) await clickByKey(button, stroke);
  } else if (controls.filter(blocks).length <= 1) {
    watchValidation(form);
    HTMLFormElement.prototype.requestSubmit.call(form);
  }
}
