import { findCardNumbers } from "../../src/gate/secrets/card-numbers.ts";
import type { Box } from "../../src/schema/actions.ts";
import { isSensitiveField } from "../controls/sensitivity.ts";
import { focusedElement } from "../dom/tree.ts";
import { boxesOf } from "./boxes.ts";

const tainted = new WeakSet<Element>();
// "Show password" makes an ordinary text field of one.
const onceSensitive = new WeakSet<Element>();

/** The focused field stays masked from now on, however the page reformats its value. */
export function taintFocusedField(): void {
  const field = focusedElement();
  if (field) tainted.add(field);
}

/** The field has held a password, whatever it looks like from now on. */
export function conceal(field: Element): void {
  onceSensitive.add(field);
}

/** Whether the element's value must never be read as text, whatever the setting for screenshots. */
export function isConcealed(element: Element): boolean {
  if (tainted.has(element) && element !== document.body) return true;
  if (!element.matches("input, textarea, select")) return false;
  if (!element.matches("select") && showsCardNumber(element as HTMLInputElement)) return true;
  const dotted = getComputedStyle(element).getPropertyValue("-webkit-text-security");
  return onceSensitive.has(element) || isSensitiveField(element) || /disc|circle|square/.test(dotted);
}

/** An empty field stays in sight, since its placeholder may be its only label. */
export function maskedFields(roots: (Document | ShadowRoot)[], sensitiveFields: boolean): Box[] {
  return roots
    .flatMap((root) => [...root.querySelectorAll<HTMLInputElement>("input, textarea, select")])
    .flatMap((field) => {
      if (field.type === "password") onceSensitive.add(field);
      const boxes = field.value ? boxesOf(field) : [];
      if (sensitiveFields && boxes.length && isSensitiveField(field)) onceSensitive.add(field);
      const isSensitive = sensitiveFields && boxes.length && (onceSensitive.has(field) || showsCardNumber(field));
      return tainted.has(field) || isSensitive ? boxes : [];
    });
}

/** A card number is masked whatever its field is called. */
function showsCardNumber(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): boolean {
  if (/^(checkbox|radio|hidden)$/.test(field.type)) return false;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)
    return findCardNumbers(field.value).length > 0;
  const shown = field.size > 1 || field.multiple ? field.options : field.selectedOptions;
  return [...shown].some(({ label }) => findCardNumbers(label).length > 0);
}
