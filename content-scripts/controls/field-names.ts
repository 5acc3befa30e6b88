// What a field is called, whatever it holds.
import { ancestry } from "../dom/tree.ts";
import { captionBefore, isLinkBar, wordsAfter, wordsOf } from "./captions.ts";
import { radiosWith, wayOf } from "./fields.ts";
import { explicitNameOf, hintsOf, NAME_LIMIT, tooltipOf } from "./names.ts";
import { ANY_FIELD, RADIO } from "./selectors.ts";
import { clip, elementsIn, textOf } from "./walk.ts";

const MOST_LEVELS = 6;

/** Every name that the field goes by, the best one first. Saved routines find their fields by these names. */
export function fieldNamesOf(field: Element): string[] {
  const names = field.matches(RADIO) ? groupNamesOf(radiosWith(field)) : ownNamesOf(field);
  return [...new Set(names.map((name) => clip(name ?? "", NAME_LIMIT)).filter(Boolean))];
}

/** The one name to show for a field. A radio button goes by its own name here, and not by its group's. */
export function fieldLabelOf(field: Element): string {
  const isRadio = field.matches(RADIO);
  return (
    statedLabelOf(field) || (isRadio ? wordsAfter(field) || captionBefore(field).text : fieldNamesOf(field)[0]) || ""
  );
}

/** The name that the field's own markup gives it, with no guess from the words nearby. */
export function statedLabelOf(field: Element): string {
  const placeholder = field.getAttribute("placeholder") ?? field.getAttribute("aria-placeholder");
  const label = explicitNameOf(field) || placeholder || field.getAttribute("data-placeholder") || tooltipOf(field);
  return clip(label, NAME_LIMIT);
}

function ownNamesOf(field: Element): (string | null | undefined)[] {
  const host = field.getRootNode() instanceof ShadowRoot ? (field.getRootNode() as ShadowRoot).host : undefined;
  const attributes = ["placeholder", "aria-placeholder", "data-placeholder", "title"].map((a) => field.getAttribute(a));
  const declared = [...declaredNamesOf(field), host?.getAttribute("label")].filter(Boolean);
  if (declared.length) return [...declared, ...attributes];
  if (wayOf(field) === "toggle") return [textOf(field, NAME_LIMIT), wordsAfter(field), captionBefore(field).text];
  const { text, isLabel } = captionBefore(field);
  // The words of a bar of links are a poor name, but stay as the last one, since a saved routine may have no other.
  return isLabel ? [text, ...attributes] : [...attributes, captionBefore(field, [], isLinkBar).text, text];
}

function groupNamesOf(radios: Element[]): string[] {
  const [first, last] = [ancestry(radios[0] ?? null), ancestry(radios.at(-1) ?? null)];
  const boxes = first.filter((box) => last.includes(box)).slice(0, MOST_LEVELS);
  const group = boxes.find((box) => box.matches("[role=radiogroup], [role=group], fieldset"));
  const legend = group?.querySelector("legend");
  const declared = [...(group ? declaredNamesOf(group) : []), legend ? wordsOf(legend) : ""];
  const start = radios[0]?.closest("label") ?? (radios[0] as Element);
  const caption = captionBefore(start, radios).text;
  const holdsOthers = group && elementsIn(group, undefined, ANY_FIELD).some((field) => !field.matches(RADIO));
  return holdsOthers ? [caption, ...declared] : [...declared, caption];
}

/** A list often includes itself in `aria-labelledby` so that its value is read out. That part is left out. */
function declaredNamesOf(field: Element): string[] {
  const root = field.getRootNode() as Document | ShadowRoot;
  const ids = field.getAttribute("aria-labelledby")?.split(/\s+/, 4) ?? [];
  const sources = ids.flatMap((id) => root.getElementById(id) ?? []).filter((source) => !field.contains(source));
  const labels = [...((field as HTMLInputElement).labels ?? [])];
  return [sources.map(wordsOf).join(" "), ...labels.map(wordsOf), field.getAttribute("aria-label") ?? ""];
}

/** What its developer called it, less the words that a program may have made up. */
export function hintOf(control: Element): string {
  const stated = ["name", "data-testid", "data-action"].map((name) => control.getAttribute(name)).find(Boolean);
  const drawn = (): string[] => hintsOf(control).split(" ");
  const words = stated ? [stated] : drawn().filter((word) => word !== control.id && /^[a-z][a-z._-]+$/i.test(word));
  return clip([...new Set(words)].sort().join(" "), NAME_LIMIT);
}
