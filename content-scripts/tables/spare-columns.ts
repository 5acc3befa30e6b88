// Tells a column of controls from one whose data happens to be links or buttons, such as titles or statuses.
import { isRowCommand, mentionsRowCommand } from "../../src/lexicon/topics/table-words.ts";
import { seenText, TICK_BOX } from "./cell-text.ts";
import { outermost } from "./elements.ts";
import type { Cell, PageColumn } from "./page-table.ts";

const BUTTON = "button, [role=button], input:is([type=button], [type=submit], [type=image])";
const CONTROL = `a:is([href], [onclick]), ${BUTTON}, ${TICK_BOX}`;
/** After this many cells of controls with the same text, another one tells nothing new. */
const ALIKE_CELLS = 20;
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Gives undefined where these cells don't tell. It stops at the first that holds data, so it costs little. */
export function isSpare({ heading }: PageColumn, cells: Cell[]): boolean | undefined {
  if (!cells.length) return heading === "blank" || undefined;
  /** The labels that are no known commands. */
  const labels = new Set<string>();
  const commands = new Set<string>();
  /** How many cells of controls have each text. */
  const uses = new Map<string, number>();
  let [used, boxes] = [0, 0];
  for (const [, text, cell] of cells) {
    const alike = uses.get(text) ?? 0;
    if (alike >= ALIKE_CELLS) continue;
    const controls = cell ? controlsOf(cell) : [];
    if (!cell || !controls.length) {
      if (text) return false;
      continue;
    }
    if (!controls[0]?.contains(cell) && hasWords(seenText(cell, CONTROL))) return false;
    used++;
    uses.set(text, alike + 1);
    // Under a name, a word that differs from row to row is data, such as a person's right to "View" or to "Edit".
    if (heading === "words" && text && controls.length === 1 && commands.add(seenText(cell)).size > 1) return false;
    if (controls.every((control) => control.matches(TICK_BOX))) {
      if (text && heading !== "checkbox") return false;
      boxes++;
    } else if (heading !== "actions" || controls.length === 1) {
      for (const control of controls) {
        const label = unknownLabelOf(control, text, heading === "words");
        // Under a name, or in a list, one label in every row may well be data, such as the one author of all posts.
        if (label && (heading === "words" || (!heading && !control.matches(BUTTON)))) return false;
        if (label) labels.add(label);
      }
      if (labels.size > controls.length + Number(heading === "actions")) return false;
    }
  }
  if (heading === "words" && (!used || boxes)) return undefined;
  return labels.size && used < 2 ? undefined : true;
}

function controlsOf(cell: Element): Element[] {
  // A list's field may lie within a button. A whole card that is one holds data.
  const around = cell.closest(CONTROL);
  if (around?.textContent.trim() === cell.textContent.trim()) return [around];
  return cell.firstElementChild ? outermost(cell, CONTROL) : [];
}

function unknownLabelOf(control: Element, cellText: string, isNamed: boolean): string | undefined {
  if (control.matches(TICK_BOX)) return undefined;
  const label = seenText(control);
  if (hasWords(label)) return isRowCommand(label) ? undefined : label;
  // A picture that is a link may be data, such as a flag or a product.
  const isPicture = (isNamed || control.matches(":has(img[alt])")) && !mentionsRowCommand(cellText);
  return isPicture && cellText ? cellText : undefined;
}
