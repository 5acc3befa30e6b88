import { isRowCommand } from "../../src/lexicon/topics/table-words.ts";
import { inFull } from "../../src/tables/dates.ts";
import { MARKS, withFiguresApart } from "../../src/tables/figures.ts";
import { ownHintsOf } from "../controls/names.ts";
import { showsContent } from "../controls/visibility.ts";
import { shared } from "../shared/modules.ts";
import { childNodes } from "./elements.ts";
import { decimalMark, isIconWord, setApart, withDrawnSigns } from "./text-style.ts";
import { isUnseen } from "./unseen.ts";

export const UNREAD = "script, style, template, noscript, svg, datalist, iframe, [role=tooltip]";
export const FIELD = "input, textarea, select";
export const TICK_BOX = "input:is([type=checkbox], [type=radio]), [role=checkbox], [role=switch], [role=radio]";
const BUTTON = "button, [role=button], input:is([type=button], [type=submit])";
const TICK = /(?<![a-z])(check|checked|checkmark|tick|yes)(?![a-z]|-?box)/i;
const CROSS = /(?<![a-z])(cross|times|xmark)(?![a-z])/i;
const BARE_COUNTS = /^\d+(\s\d+)+$/;
const SPACES = /[ \t\r\n]+/g;
// Stands for a space that the page's style keeps, while the others are collapsed.
const KEPT = "\0";

interface Reading {
  cell: Element;
  unread: string;
  /** Text that is drawn out of sight counts too. */
  withUnseen?: boolean;
  /** Buttons such as "Edit" are left out. It is then set to how many were. */
  commands?: number;
}

/** What a person sees in the cell, but for buttons beside its data. A cell that shows only a picture gives its label. */
export function cellText(cell: Element, leftOut?: string): string {
  const reading = { cell, unread: unreadWith(leftOut), commands: 0 };
  const text = textOf(reading);
  if (BARE_COUNTS.test(text)) return spokenCounts(cell, text, leftOut);
  return text || (reading.commands ? seenText(cell, leftOut) : "") || labelIn(cell, leftOut);
}

/** Where only their colours or pictures tell several counts apart, the words for screen readers say which is which. */
function spokenCounts(cell: Element, counts: string, leftOut?: string): string {
  const spoken = markedText(cell, ["[aria-hidden=true]", leftOut].filter(Boolean).join());
  return String(spoken.match(/\d+/g)) === String(counts.match(/\d+/g)) ? spoken : counts;
}

/** The words that a person sees, with a line break between blocks. */
export function seenText(cell: Element, leftOut?: string): string {
  return textOf({ cell, unread: unreadWith(leftOut) });
}

/** All the text that is drawn, in sight or not. */
export function markedText(cell: Element, leftOut?: string): string {
  return textOf({ cell, unread: unreadWith(leftOut), withUnseen: true });
}

const unreadWith = (leftOut?: string): string => (leftOut ? `${UNREAD}, ${leftOut}` : UNREAD);

function textOf(reading: Reading): string {
  const text = withFiguresApart(contentOf(reading.cell, reading, true), decimalMark);
  // Most cells hold one line, which needs no list of lines.
  if (!text.includes("\n")) return text.replace(SPACES, " ").replaceAll(KEPT, " ").trim();
  const lines = text.split("\n").map((line) => line.replace(SPACES, " ").trim());
  return lines.filter(Boolean).join("\n").replaceAll(KEPT, " ").trim();
}

/** `isAlone` says that nothing else in the cell stands beside the element, so that its edges need not be measured. */
function contentOf(element: Element, reading: Reading, isAlone: boolean, known?: CSSStyleDeclaration): string {
  if (shared.isConcealed(element)) return "[hidden]";
  if (element.matches(FIELD)) return ` ${shownValue(element as HTMLInputElement)} `;
  const nodes = childNodes(element);
  const style = (): CSSStyleDeclaration => known ?? getComputedStyle(element);
  const isMute =
    (known?.fontSize === "0px" && !reading.withUnseen) ||
    (element.localName === "details" && !element.hasAttribute("open"));
  let text = "";
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at];
    if (node instanceof Text) text += isMute ? "" : spaced(node.data, style);
    else if (node instanceof Element) text += pieceOf(node, reading, isAlone && nodes.length === 1, style);
  }
  if (!text.trim() && element.getAttribute("aria-checked") === "true") return " ✓ ";
  const moment = /time|date/.test(element.localName) && element.getAttribute("datetime");
  return moment ? inFull(text, moment) : withDrawnSigns(text, element);
}

function pieceOf(element: Element, reading: Reading, isAlone: boolean, around: () => CSSStyleDeclaration): string {
  if (element.matches(reading.unread) || !showsContent(element)) return "";
  if (element.localName === "br") return "\n";
  const style = getComputedStyle(element);
  if (!reading.withUnseen && (isUnseen(element, style, reading.cell) || isIconWord(element, style))) return "";
  const text = contentOf(element, reading, isAlone, style);
  if (reading.commands !== undefined && element.matches(BUTTON) && isRowCommand(text)) {
    reading.commands++;
    return " ";
  }
  if (isAlone) return text;
  if (/^(inline|contents|ruby)/.test(style.display)) return text ? setApart(text, element, style, around()) : "";
  const { display, flexFlow } = around();
  const isInLine = display.endsWith("flex") && flexFlow === "row nowrap";
  return isInLine ? MARKS.joint + setApart(text, element, style, around()) + MARKS.joint : `\n${text}\n`;
}

function spaced(text: string, style: () => CSSStyleDeclaration): string {
  const collapse = /[\t\n]| {2}/.test(text) ? style().whiteSpaceCollapse : "collapse";
  if (collapse === "collapse") return text.replace(SPACES, " ");
  return collapse === "preserve-breaks" ? text : text.replaceAll(" ", KEPT);
}

function shownValue(field: HTMLInputElement | HTMLSelectElement): string {
  if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, ({ label }) => label).join(", ");
  if (field.matches("[type=checkbox], [type=radio]")) return field.checked ? "✓" : "";
  return field.value;
}

/** What stands for a picture: its label, else its tooltip, else the words for screen readers beside it. */
export function labelIn(cell: Element, leftOut?: string): string {
  const pictures = "img[alt], :is([role=img], svg)[aria-label]";
  if (!cell.firstElementChild && !cell.matches(pictures)) return "";
  const shown = (selector: string): Element[] =>
    [cell, ...cell.querySelectorAll(selector)].filter(
      (each) => each.matches(selector) && showsContent(each) && !(leftOut && each.closest(leftOut)),
    );
  const labels = shown(pictures).map((picture) => picture.getAttribute("alt") ?? picture.getAttribute("aria-label"));
  const label = labels.join(" ").trim();
  // The words beside a check box name it, and don't say whether it is ticked.
  if (label || cell.querySelector(`${FIELD}, ${TICK_BOX}`)) return label;
  const [icon] = shown(":is(i, span, svg):is([title], :has(> title))");
  const tooltip = icon?.getAttribute("title") ?? icon?.querySelector("title")?.textContent;
  const spoken = tooltip?.trim() || markedText(cell, ["a[href]", BUTTON, leftOut].filter(Boolean).join());
  // An icon that has no words at all may still be called a tick or a cross by its developer.
  const hints = spoken ? "" : shown("i, span, svg, use, img").map(ownHintsOf).join(" ");
  return spoken || (TICK.test(hints) ? "✓" : CROSS.test(hints) && !cell.querySelector(`a, ${BUTTON}`) ? "✗" : "");
}
