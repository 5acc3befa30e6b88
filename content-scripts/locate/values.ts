import { wordsAfter } from "../controls/captions.ts";
import { radiosWith, wayOf } from "../controls/fields.ts";
import { NAME_LIMIT, nameOf } from "../controls/names.ts";
import { RADIO } from "../controls/selectors.ts";
import { clip, textOf } from "../controls/walk.ts";
import { shared } from "../shared/modules.ts";

/** Between the options of a select that takes several. */
export const AND = "; ";

const LONGEST_VALUE = 20_000;
/** Editors keep such invisible characters in an empty paragraph, so that it can hold the caret. */
const FILLER = /[\u200b\ufeff]/g;

function isOn(element: Element): boolean {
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

/** One line a paragraph, where `innerText` would put an empty one between them. */
function richTextOf(editor: HTMLElement): string {
  if (showsOnlyPlaceholder(editor)) return "";
  const blocks = [...editor.childNodes].every((node) => node instanceof HTMLParagraphElement) ? editor.children : [];
  const parts = (blocks.length ? [...blocks] : [editor]) as HTMLElement[];
  // biome-ignore lint/performance/useDomNodeTextContent: line breaks are part of the value
  return parts.map(({ innerText }) => innerText.replace(FILLER, "").replace(/\n$/, "")).join("\n");
}

function showsOnlyPlaceholder(editor: HTMLElement): boolean {
  const wordsOf = ({ textContent }: Element): string => (textContent ?? "").replace(FILLER, "").trim();
  const fixed = editor.querySelector("[contenteditable=false]");
  return !!fixed && wordsOf(fixed) === wordsOf(editor) && getComputedStyle(fixed).pointerEvents === "none";
}
