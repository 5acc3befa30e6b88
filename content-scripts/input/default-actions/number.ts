import type { Point } from "../../../src/schema/actions.ts";
import type { Stroke } from "../keyboard.ts";
import { beginEdit, changeOnRelease, commitEdit, replaceText } from "./change.ts";
import { isOnEndButton } from "./end-button.ts";
import type { Grip } from "./press.ts";

async function step(field: HTMLInputElement, by: number): Promise<void> {
  const before = field.value;
  // `stepUp` throws on a field with `step="any"`, so a copy of the field is stepped.
  const probe = field.cloneNode() as HTMLInputElement;
  if (field.step === "any") probe.step = "1";
  if (field.step === "any") probe.value = String((Number(before) || 0) + by);
  else probe.stepUp(by);
  const { value, validity } = probe;
  if (field.readOnly || value === before || validity.rangeOverflow || validity.rangeUnderflow) return;
  await replaceText(field, value);
}

export async function keyOnNumber(field: HTMLInputElement, { key }: Stroke): Promise<boolean> {
  const by = { ArrowUp: 1, ArrowDown: -1 }[key];
  if (!by) return false;
  beginEdit(field);
  await step(field, by);
  await commitEdit(field);
  return true;
}

/** Which of the two small arrows is under the point: 1, -1, or 0 for neither. */
export function spinnerAt(field: HTMLInputElement, at: Point): number {
  if (getComputedStyle(field).appearance === "textfield" || !isOnEndButton(field, at, "inner-spin-button")) return 0;
  const { top, height } = field.getBoundingClientRect();
  return at.y < top + height / 2 ? 1 : -1;
}

export async function pressSpinner(field: HTMLInputElement, by: number): Promise<Grip> {
  const release = changeOnRelease(field);
  await step(field, by);
  return { exclusive: true, release };
}
