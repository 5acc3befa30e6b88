// A field as a routine sees it: anything that holds a value. A group of radio buttons is one field, its first button.
import type { Found } from "../../src/protocol/targets.ts";
import type { ParameterKind } from "../../src/schema/routine.ts";
import { ancestry } from "../dom/tree.ts";
import { FIELD, takesText } from "../inspect/fields.ts";
import { NAME_LIMIT, nameOf } from "../inspect/names.ts";
import { clip, textOf } from "../inspect/walk.ts";
import { everywhere, isDrawn, shared } from "./shared.ts";

export const RADIO = "input[type=radio], [role=radio]";
const TOGGLE = "input[type=checkbox], [role=checkbox], [role=switch], [role=menuitemcheckbox]";
const LIST = "[role=combobox], [role=listbox], [aria-haspopup=listbox]";
export const ANY_FIELD = [FIELD, RADIO, TOGGLE, LIST].join();
/** Between the options of a select that takes several. */
export const AND = "; ";

const TYPED_KINDS = ["number", "date", "time", "datetime-local", "month", "week"];
const LONGEST_VALUE = 20_000;

export function wayOf(element: Element): Found["way"] {
  if (element instanceof HTMLSelectElement) return "select";
  if (element.matches(RADIO)) return "radios";
  if (element.matches(TOGGLE)) return "toggle";
  if (element.matches("input[readonly]")) return "list";
  if (takesText(element) || element.matches("input:is([type=range], [type=color])")) return "text";
  return element.matches(LIST) ? "list" : undefined;
}

/** Nothing for a list that the page draws, whose value is learned from the click on an option. */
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

/** A check box is often drawn by its label, and is itself out of sight. */
export function isShown(element: Element): boolean {
  if (element.matches("input:is([type=checkbox], [type=radio])")) {
    if (element.matches("[aria-hidden=true]") && element.parentElement?.querySelector("[role]")) return false;
    return [element, ...((element as HTMLInputElement).labels ?? [])].some(isDrawn);
  }
  return isDrawn(element) && !element.matches("[aria-hidden=true][tabindex='-1']") && !element.closest("[inert]");
}

export function isOn(element: Element): boolean {
  return element.matches(":checked, [aria-checked=true], [aria-pressed=true]");
}

export function optionsOf(field: Element): { element: Element; label: string; code: string }[] {
  if (field instanceof HTMLSelectElement) {
    const offered = [...field.options].filter(shared.isOffered);
    return offered.map((element) => ({ element, label: clip(element.label, NAME_LIMIT), code: element.value }));
  }
  if (!field.matches(RADIO)) return [];
  return radiosWith(field).map((element) => {
    const code = element.getAttribute("value") ?? "";
    return { element, label: nameOf(element) || wordsAfter(element) || code, code };
  });
}

export function valueIn(field: Element): string {
  const way = wayOf(field);
  if (way === "toggle") return isOn(field) ? "yes" : "no";
  if (way === "radios") return optionsOf(field).find(({ element }) => isOn(element))?.label ?? "";
  if (field instanceof HTMLSelectElement) {
    return [...field.selectedOptions].map(({ label }) => clip(label, NAME_LIMIT)).join(AND);
  }
  if (field.matches("input, textarea")) return (field as HTMLInputElement).value.slice(0, LONGEST_VALUE);
  return way === "text" ? richTextOf(field as HTMLElement).slice(0, LONGEST_VALUE) : textOf(field, NAME_LIMIT);
}

/** The bare words that follow a check box or radio button in place of a label. */
export function wordsAfter(element: Element): string {
  for (let node = element.nextSibling; node; node = node.nextSibling) {
    if (node instanceof Element && (node.matches(`br, ${ANY_FIELD}`) || node.querySelector(ANY_FIELD))) break;
    const text = node instanceof Comment ? "" : clip(node.textContent ?? "", NAME_LIMIT);
    if (text) return text;
  }
  return "";
}

/** One line a paragraph, where `innerText` would put an empty one between them. */
function richTextOf(editor: HTMLElement): string {
  const blocks = [...editor.childNodes].every((node) => node instanceof HTMLParagraphElement) ? editor.children : [];
  const parts = (blocks.length ? [...blocks] : [editor]) as HTMLElement[];
  // biome-ignore lint/performance/useDomNodeTextContent: line breaks are part of the value
  return parts.map(({ innerText }) => innerText.replace(/\n$/, "")).join("\n");
}
