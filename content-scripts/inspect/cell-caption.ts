import { ancestry } from "../dom/tree.ts";
import { textOf } from "./walk.ts";

const MOST_LEVELS = 4;
const LONGEST_CAPTION = 40;
const CONTROL = "input:not([type=hidden]), select, textarea, button, a[href]";

/**
 * The caption in the cell before a field's own, in a form that is laid out as a table, a grid or a list of terms.
 * A sentence or a link there is no caption: it may mention a password above a field for something else.
 */
export function cellCaptionOf(field: Element): string {
  for (const level of ancestry(field).slice(0, MOST_LEVELS)) {
    const before = level.previousElementSibling;
    const isCell = level.matches("td, th, dd");
    // The boxes for the groups of one number share their cell's caption.
    if (before && !before.matches(CONTROL) && (isCell || before.matches("label") || isBeside(before, field))) {
      const text = before.querySelector(CONTROL) ? "" : textOf(before, LONGEST_CAPTION);
      if (/\p{L}/u.test(text)) return text.endsWith("…") ? "" : text;
    }
    if (isCell) break;
  }
  return "";
}

function isBeside(caption: Element, field: Element): boolean {
  const [a, b] = [caption.getBoundingClientRect(), field.getBoundingClientRect()];
  return a.top < b.bottom && b.top < a.bottom;
}
