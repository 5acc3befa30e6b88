import { findCardNumbersInPieces } from "../../src/gate/secrets/card-numbers.ts";
import type { Box } from "../../src/schema/actions.ts";
import { inView } from "./boxes.ts";

// This runs before every screenshot. Most pages have no such run of digits, and cost one read of their text.
const MANY_DIGITS = /\d(?:[\s\p{Pd}.]*\d){13}/u;
const LONGEST_PART = 200;
const LONG_LIST = 50;
const UNDRAWN = "script, style, noscript, template, textarea, select";
const CELL_OR_ITEM = "td, th, li, [role=cell], [role=gridcell]";

/** Where the text of a document or a shadow root shows a card number, in the viewport. */
export function cardNumberBoxes(root: Document | ShadowRoot): Box[] {
  const top = root instanceof Document ? root.body : root;
  if (!top || !MANY_DIGITS.test(top.textContent ?? "")) return [];
  const nodes: (Text | null)[] = [];
  collect(top, nodes);
  // The source's line breaks are mostly drawn as spaces.
  const found = findCardNumbersInPieces(nodes.map((node) => node?.data.replace(/\s/g, " ") ?? null));
  return found.flatMap((range) => locate(nodes, range));
}

/** Gathers the text nodes that may hold a card number or a part of one. `null` stands between those that are apart. */
function collect(parent: Element | ShadowRoot, nodes: (Text | null)[]): void {
  const isLongList = parent.childElementCount > LONG_LIST;
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) nodes.push(node);
    if (!(node instanceof Element)) continue;
    const text = (isLongList && isRowOutOfView(node)) || node.matches(UNDRAWN) ? undefined : (node.textContent ?? "");
    const mayHold = text !== undefined && (text.length > LONGEST_PART ? MANY_DIGITS : /\d|^[\s\p{Pd}]*$/u).test(text);
    const isApart = !mayHold || node.matches(CELL_OR_ITEM);
    if (isApart) nodes.push(null);
    if (mayHold) collect(node, nodes);
    if (mayHold && isApart) nodes.push(null);
  }
}

/** Other elements are entered wherever they are, since one out of view may hold a dialog that is fixed in view. */
function isRowOutOfView(element: Element): boolean {
  if (!element.matches("tr, li, [role=row]")) return false;
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && (bottom < -innerHeight || top > 2 * innerHeight);
}

function locate(nodes: (Text | null)[], [from, to]: [number, number]): Box[] {
  let end = 0;
  return nodes.flatMap((node) => {
    const start = end;
    end += node?.length ?? 0;
    if (!node || start >= to || end <= from) return [];
    // A hidden dialog keeps its place, and its box would cover what is drawn there.
    if (node.parentElement && getComputedStyle(node.parentElement).visibility !== "visible") return [];
    const range = new Range();
    range.setStart(node, Math.max(from - start, 0));
    range.setEnd(node, Math.min(to, end) - start);
    return inView(range.getClientRects());
  });
}
