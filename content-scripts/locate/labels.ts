// What a field is called, whatever it holds.
import { ancestry, flatParent } from "../dom/tree.ts";
import { BUTTON } from "../inspect/controls.ts";
import { hintsOf, NAME_LIMIT } from "../inspect/names.ts";
import { clip, elementsIn, textOf } from "../inspect/walk.ts";
import { ANY_FIELD, isShown, RADIO, radiosWith, wayOf, wordsAfter } from "./fields.ts";
import { isDrawn } from "./shared.ts";

const MOST_LEVELS = 6;
const CAPTION = "label, legend, th, td, dt, [class*=label i]";
const NOT_LABEL = `${ANY_FIELD}, ${BUTTON}, svg, small, [role=alert], [class*=error i], [class*=help i], [class*=hint i]`;
const BOUNDARY = "form, fieldset, dialog, main, body";

/** Every name that the field goes by, the best one first. */
export function fieldNamesOf(field: Element): string[] {
  const names = field.matches(RADIO) ? groupNamesOf(radiosWith(field)) : ownNamesOf(field);
  return [...new Set(names.map((name) => clip(name ?? "", NAME_LIMIT)).filter(Boolean))];
}

function ownNamesOf(field: Element): (string | null | undefined)[] {
  const host = field.getRootNode() instanceof ShadowRoot ? (field.getRootNode() as ShadowRoot).host : undefined;
  const attributes = ["placeholder", "aria-placeholder", "data-placeholder", "title"].map((a) => field.getAttribute(a));
  const declared = [...declaredNamesOf(field), host?.getAttribute("label")].filter(Boolean);
  if (declared.length) return [...declared, ...attributes];
  if (wayOf(field) === "toggle") return [textOf(field, NAME_LIMIT), wordsAfter(field), captionBefore(field).text];
  const { text, isLabel } = captionBefore(field);
  return isLabel ? [text, ...attributes] : [...attributes, text];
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

/** A list often names itself among its own labels, to be read out with its value. */
function declaredNamesOf(field: Element): string[] {
  const root = field.getRootNode() as Document | ShadowRoot;
  const ids = field.getAttribute("aria-labelledby")?.split(/\s+/, 4) ?? [];
  const sources = ids.flatMap((id) => root.getElementById(id) ?? []).filter((source) => !field.contains(source));
  const labels = [...((field as HTMLInputElement).labels ?? [])];
  return [sources.map(wordsOf).join(" "), ...labels.map(wordsOf), field.getAttribute("aria-label") ?? ""];
}

/** The words written before a control, back to the field before it. `own` are the fields that belong with it. */
export function captionBefore(control: Element, own: Element[] = []): { text: string; isLabel: boolean } {
  const isOther = (element: Element): boolean => !own.includes(element) && isShown(element) && !isStandIn(element);
  let loose = "";
  for (const level of ancestry(control).slice(0, MOST_LEVELS)) {
    for (let node = level.previousSibling; node; node = node.previousSibling) {
      if (node instanceof Text) loose ||= /\p{L}/u.test(node.data) ? clip(node.data, NAME_LIMIT) : "";
      if (!(node instanceof Element) || (!isDrawn(node) && node.localName !== "slot")) continue;
      const inside = [node, ...elementsIn(node)];
      if (inside.some((element) => element.matches(ANY_FIELD) && isOther(element))) return plain(loose);
      // A list draws its choice, or its placeholder, just before the box in which one types.
      if (node.matches(`${BUTTON}, ${ANY_FIELD}, [class*=placeholder i], [class*=value i], [aria-live]`)) continue;
      const label = inside.find((element) => element.matches(CAPTION) && wordsOf(element));
      if (label) return loose && !label.matches("label") ? plain(loose) : { text: wordsOf(label), isLabel: true };
      loose ||= wordsOf(node);
    }
    if (flatParent(level)?.matches(BOUNDARY)) break;
  }
  return plain(loose);
}

/** What its developer called it, less the words that a program may have made up. */
export function hintOf(control: Element): string {
  const stated = ["name", "data-testid", "data-action"].map((name) => control.getAttribute(name)).find(Boolean);
  const drawn = (): string[] => hintsOf(control).split(" ");
  const words = stated ? [stated] : drawn().filter((word) => word !== control.id && /^[a-z][a-z._-]+$/i.test(word));
  return clip([...new Set(words)].sort().join(" "), NAME_LIMIT);
}

const plain = (text: string): { text: string; isLabel: boolean } => ({ text, isLabel: false });

const wordsOf = (label: Element): string =>
  isDrawn(label) || label.localName === "slot"
    ? textOf(label, NAME_LIMIT, NOT_LABEL) || (label.matches("label") && label.querySelector("img")?.alt) || ""
    : clip(label.textContent ?? "", NAME_LIMIT);

/** The tiny native field that a drawn one keeps for its form. */
function isStandIn(field: Element): boolean {
  return field.matches("select") && field.getBoundingClientRect().width <= 1;
}
