import { findCardNumbers } from "../../src/gate/secrets/card-numbers.ts";
import type { Field } from "../../src/schema/inspection.ts";
import { DOTS } from "../../src/schema/shown.ts";
import { fieldLabelOf } from "../controls/field-names.ts";
import { takesText } from "../controls/fields.ts";
import { ownHintsOf } from "../controls/names.ts";
import { TEXT_FIELD } from "../controls/selectors.ts";
import { sensitiveKindOf } from "../controls/sensitivity.ts";
import { clip } from "../controls/walk.ts";

const MOST_SEARCH_BOX_PARTS = 4;

const SEARCH_FIELD = "[type=search], [role=searchbox], [enterkeyhint=search], [inputmode=search], [name=q], [name=s]";

export function describeField(field: Element): Field {
  return { kind: fieldKindOf(field), label: labelOf(field), filled: contentOf(field) !== "" };
}

/** An account or order number of the same length stays as it is. */
export function hideCardNumbers(text: string): string {
  return findCardNumbers(text).reduceRight(
    (masked, [start, end]) => masked.slice(0, start) + DOTS + masked.slice(end),
    text,
  );
}

function fieldKindOf(field: Element): Field["kind"] {
  const sensitive = sensitiveKindOf(field);
  if (sensitive) return sensitive;
  if (field.matches("[type=file]")) return "file";
  if (!takesText(field)) return "option";
  if (field.matches(SEARCH_FIELD) || /(?<!re)search|filter/i.test(ownHintsOf(field)) || fillsSearchBox(field))
    return "search";
  if (field.matches("[type=email], [autocomplete=email], [name*=email i]")) return "email";
  return field instanceof HTMLInputElement ? "text" : "editor";
}

export function labelOf(field: Element): string {
  return fieldLabelOf(field) || clip(field.getAttribute("name") ?? "", 40);
}

/** All that a field shows. */
export function contentOf(field: Element): string {
  if (field instanceof HTMLSelectElement) return listOf(field.selectedOptions, (option) => option.label);
  if (field instanceof HTMLTextAreaElement) return field.value.trim();
  // biome-ignore lint/performance/useDomNodeTextContent: An editor is read as it is drawn, with its line breaks.
  if (!(field instanceof HTMLInputElement)) return ((field as HTMLElement).innerText ?? "").trim();
  if (field.files) return listOf(field.files, (file) => file.name);
  if (field.type === "checkbox" || field.type === "radio") return field.checked ? "✓" : "";
  return field.value.trim();
}

function listOf<Item>(items: ArrayLike<Item>, nameOf: (item: Item) => string): string {
  return Array.from(items, nameOf).join(", ").trim();
}

/** A search field is often named only by the box that holds it and its button. */
function fillsSearchBox(field: Element): boolean {
  const box = field.parentElement;
  if (!box || !field.matches("input:not([type=email])") || box.childElementCount > MOST_SEARCH_BOX_PARTS) return false;
  return (
    /(?<!re)search(?![-_ ]?(result|item|hit))/i.test(ownHintsOf(box)) && box.querySelectorAll(TEXT_FIELD).length === 1
  );
}
