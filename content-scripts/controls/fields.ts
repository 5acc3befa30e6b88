// What counts as one field, and how it takes its value. A group of radio buttons is one field: its first button.
import type { Found } from "../../src/protocol/targets.ts";
import type { ParameterKind } from "../../src/schema/routine.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";
import { LIST, RADIO, TEXT_FIELD, TOGGLE } from "./selectors.ts";

const TYPED_KINDS = ["number", "date", "time", "datetime-local", "month", "week"];

export function takesText(element: Element): boolean {
  return element.matches(TEXT_FIELD) || (element instanceof HTMLElement && element.isContentEditable);
}

export function wayOf(element: Element): Found["way"] {
  if (element instanceof HTMLSelectElement) return "select";
  if (element.matches(RADIO)) return "radios";
  if (element.matches(TOGGLE)) return "toggle";
  if (element.matches("input[readonly]")) return "list";
  if (takesText(element) || element.matches("input:is([type=range], [type=color])")) return "text";
  return element.matches(LIST) ? "list" : undefined;
}

/** The kind of value that a field takes. A custom list has none: its value is learned from the click on an option. */
export function takesOf(element: Element): ParameterKind | undefined {
  const way = wayOf(element);
  if (way === "toggle") return "checkbox";
  if (way === "select" || way === "radios") return "choice";
  if (way !== "text") return undefined;
  const { type } = element as HTMLInputElement;
  return type === "range" ? "number" : TYPED_KINDS.includes(type) ? (type as ParameterKind) : "text";
}

export function radiosWith(radio: Element): Element[] {
  if (radio instanceof HTMLInputElement && radio.name) {
    const all = (radio.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>("input[type=radio]");
    const named = [...all].filter(({ name, form }) => name === radio.name && form === radio.form);
    if (named.length > 1) return named;
  }
  const group = ancestry(radio).find((box) => box.matches("[role=radiogroup], fieldset")) ?? radio.parentElement;
  const kind = radio instanceof HTMLInputElement ? "input[type=radio]" : "[role=radio]";
  return everywhere(kind).filter((other) => other === radio || (!!group && ancestry(other).includes(group)));
}

export function fieldOf(element: Element): Element {
  if (element.matches(RADIO)) return radiosWith(element)[0] ?? element;
  // A drawn list may call the part that shows its choice a text box.
  const isShowcase = !element.matches("input, textarea, [contenteditable]") && element.matches("[role=textbox]");
  return element.closest(isShowcase ? "[role=combobox]" : "select") ?? element;
}
