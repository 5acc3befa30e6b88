// A part of the page as a person would read it out: one line for each paragraph or row.
import { countPrices } from "../../src/lexicon/currency.ts";
import { Drawn } from "../controls/drawn.ts";
import { FIELD } from "../controls/selectors.ts";

const NODE_BUDGET = 2000;
const LONGEST_TEXT = 2000;
const MOST_CELLS = 5;
const LONGEST_ROW = 160;
const UNREAD = `button, [role=button], [role=menu], svg, nav, [role=navigation], [role=toolbar], [role=log], [role=timer], [role=marquee], ${FIELD}`;
/** These come and go by themselves, so they count only where they hold a price. */
const PASSING = "[role=status], [aria-live=polite], [class*=countdown i], [class*=tooltip i]:not(:has(a))";
const TABLE_ROW = "tr, [role=row]";

export interface TextLine {
  text: string;
  /** The innermost block that holds all of it. */
  block: Element;
}

/** Leaves out controls, the labels of fields, and what floats above the text, as tooltips do. */
export function linesOf(root: Element): TextLine[] {
  const lines: TextLine[] = [];
  let budget = NODE_BUDGET;
  let text = "";

  function endLine(block: Element): void {
    const tidy = text.replace(/\s+/g, " ").trim();
    text = "";
    if (/[\p{L}\p{N}]/u.test(tidy)) lines.push({ text: tidy, block });
  }

  function visitChildren(parent: Drawn, block: Element): void {
    for (let index = 0, child = parent.child(0); child && budget-- > 0; child = parent.child(++index)) {
      if (!child.isElement) text += child.text(LONGEST_TEXT);
      else if (child.isReadable && !child.matches(UNREAD)) visit(child, block);
    }
  }

  function visit(drawn: Drawn, outer: Element): void {
    const element = drawn.node as Element;
    if (element instanceof HTMLLabelElement && element.control?.matches(FIELD)) return;
    if (drawn.matches("fieldset:has([type=radio]) > legend")) return;
    const { display, position, flexDirection } = getComputedStyle(element);
    const floats = position === "absolute" && !drawn.matches(`${TABLE_ROW}, [role$=cell]`);
    if ((floats || drawn.matches(PASSING)) && !countPrices(element.textContent ?? "") && element !== root) return;
    if (/^(inline|contents|ruby)/.test(display) && element.localName !== "br") {
      visitChildren(drawn, outer);
      return;
    }
    endLine(outer);
    const first = lines.length;
    visitChildren(drawn, element);
    endLine(element);
    const cells = lines.slice(first).map((line) => line.text);
    const row = cells.join(" · ");
    const sideBySide = display === "flex" && flexDirection.startsWith("row") && cells.length <= MOST_CELLS;
    const isRow = drawn.matches(TABLE_ROW)
      ? !element.querySelector(TABLE_ROW)
      : sideBySide && row.length <= LONGEST_ROW;
    if (isRow && cells.length > 1) lines.splice(first, cells.length, { text: row, block: element });
  }

  visit(Drawn.of(root), root);
  endLine(root);
  return withPricesAttached(lines);
}

/** A price that stands alone belongs to the words before it. */
function withPricesAttached(lines: TextLine[]): TextLine[] {
  const joined: TextLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const isBarePrice = !/\p{L}{4}/u.test(line.text) && countPrices(line.text) > 0;
    if (last && isBarePrice && !countPrices(last.text)) last.text += ` · ${line.text}`;
    else joined.push(line);
  }
  return joined;
}
