// The words that stand near a control and name it, although no markup ties them to it.
import { ancestry, flatParent } from "../dom/tree.ts";
import { ENTRIES, NAME_LIMIT } from "./names.ts";
import { ANY_FIELD, BUTTON, NATIVE_CONTROL } from "./selectors.ts";
import { isDrawn, isOperable } from "./visibility.ts";
import { clip, elementsIn, textOf } from "./walk.ts";

const MOST_LEVELS = 6;
const MOST_CELL_LEVELS = 4;
const LONGEST_CAPTION = 40;
const CAPTION = "label, legend, th, td, dt, [class*=label i]";
const NOT_LABEL = `${ANY_FIELD}, ${BUTTON}, svg, small, [role=alert], [class*=error i], [class*=help i], [class*=hint i]`;
const LINK = "a[href], [role=tab]";
const BOUNDARY = "form, fieldset, dialog, main, body";

/**
 * The words written before a control, back to the field before it. `own` are the fields that belong with it, and `skips`
 * says which elements to look past.
 */
export function captionBefore(
  control: Element,
  own: Element[] = [],
  skips?: (element: Element) => boolean,
): { text: string; isLabel: boolean } {
  const isOther = (element: Element): boolean => !own.includes(element) && isOperable(element) && !isStandIn(element);
  let loose = "";
  for (const level of ancestry(control).slice(0, MOST_LEVELS)) {
    for (let node = level.previousSibling; node; node = node.previousSibling) {
      if (node instanceof Text) loose ||= /\p{L}/u.test(node.data) ? clip(node.data, NAME_LIMIT) : "";
      if (!(node instanceof Element) || (!isDrawn(node) && node.localName !== "slot")) continue;
      const inside = [node, ...elementsIn(node)];
      if (inside.some((element) => element.matches(ANY_FIELD) && isOther(element))) return plain(loose);
      // A list draws its choice, or its placeholder, just before the box in which one types.
      if (node.matches(`${BUTTON}, ${ANY_FIELD}, [class*=placeholder i], [class*=value i], [aria-live]`)) continue;
      if (skips?.(node)) continue;
      const label = inside.find((element) => element.matches(CAPTION) && wordsOf(element));
      if (label) return loose && !label.matches("label") ? plain(loose) : { text: wordsOf(label), isLabel: true };
      loose ||= wordsOf(node);
    }
    if (flatParent(level)?.matches(BOUNDARY)) break;
  }
  return plain(loose);
}

/** Whether it holds several links or tabs and no other words, as the bar above an editor does. */
export function isLinkBar(element: Element): boolean {
  return elementsIn(element, LINK, LINK).length > 1 && !textOf(element, NAME_LIMIT, `${NOT_LABEL}, ${LINK}`);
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

/**
 * The caption in the cell before a field's own, in a form that is laid out as a table, a grid or a list of terms.
 * A sentence or a link there is no caption: it may mention a password above a field for something else.
 */
export function cellCaptionOf(field: Element): string {
  for (const level of ancestry(field).slice(0, MOST_CELL_LEVELS)) {
    const before = level.previousElementSibling;
    const isCell = level.matches("td, th, dd");
    // The boxes for the groups of one number share their cell's caption.
    if (before && !before.matches(NATIVE_CONTROL) && (isCell || before.matches("label") || isBeside(before, field))) {
      const text = before.querySelector(NATIVE_CONTROL) ? "" : textOf(before, LONGEST_CAPTION);
      if (/\p{L}/u.test(text)) return text.endsWith("…") ? "" : text;
    }
    if (isCell) break;
  }
  return "";
}

/** The `label` or `span` directly before a field. */
export function adjacentCaptionOf(field: Element): string {
  const before = field.previousElementSibling;
  return before?.matches("label, span") ? textOf(before, NAME_LIMIT, ENTRIES) : "";
}

function isBeside(caption: Element, field: Element): boolean {
  const [a, b] = [caption.getBoundingClientRect(), field.getBoundingClientRect()];
  return a.top < b.bottom && b.top < a.bottom;
}

export const wordsOf = (label: Element): string =>
  isDrawn(label) || label.localName === "slot"
    ? textOf(label, NAME_LIMIT, NOT_LABEL) || (label.matches("label") && label.querySelector("img")?.alt) || ""
    : clip(label.textContent ?? "", NAME_LIMIT);

const plain = (text: string): { text: string; isLabel: boolean } => ({ text, isLabel: false });

/** Whether it is the hidden native select that a custom list keeps, so that its form can submit a value. */
function isStandIn(field: Element): boolean {
  return field.matches("select") && field.getBoundingClientRect().width <= 1;
}
