// A pager's row of page numbers.
import { ELLIPSIS } from "../../src/lexicon/topics/pager.ts";
import { nodesIn, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";

const CURRENT = "[aria-current]:not([aria-current=false]), [class*=active i], [class*=current i], [class*=selected i]";
const SHORTEST_MONTH = 27;
const FIRST_YEAR = 1900;

export interface PageNumbers {
  page?: number;
  /** The control for the page after it. */
  following?: Element;
  /** The "…" that leads to the next block of numbers, where this page ends its block. */
  onward?: Element;
  /** The highest number, if the row has several. */
  highest?: number;
  /** The controls that come after the row's numbers, within the same box. */
  after: Element[];
  /** There is a row of numbers, but nothing tells which is this page's. */
  isUnplaced?: boolean;
}

interface NumberRow {
  row: Element;
  numbers: Map<number, Element>;
}

/** `written` is the page's number where the page says it in words. */
export function pageNumbersAmong(near: Element[], controls: Element[], written?: number): PageNumbers {
  const all = controls.filter(isNumber);
  const byNumber = (some: Element[]): Map<number, Element> =>
    new Map(some.toReversed().map((control) => [numberOf(control), control]));
  const rows = [...Map.groupBy(all, (control) => rowOf(control) as Element)].map(([row, own]) => ({
    row,
    numbers: byNumber(own),
  }));
  const page = markedPage(near, byNumber(all)) ?? written ?? rows.map(plainPage).find(Boolean);
  if (!page) return { after: [], isUnplaced: rows.some(countsPages) };
  // A page size may equal a page's number, but has no such neighbours.
  const nearness = ({ numbers }: NumberRow): number => [-2, -1, 1, 2].filter((step) => numbers.has(page + step)).length;
  const [{ row, numbers } = { numbers: new Map<number, Element>() }] = rows.toSorted(
    (a, b) => nearness(b) - nearness(a),
  );
  const neighbour = numbers.get(page + 1) ?? numbers.get(page - 1);
  if (!row || !neighbour) return { page, after: [] };
  const own = controls.filter((control) => row.contains(control));
  // A number counts if it goes on from the one before, or follows a gap. Any other is a page size.
  let highest = page;
  while (numbers.has(highest + 1)) highest++;
  const beyondGap = new RegExp(`(?<!\\d)${highest}\\s*(?:…|\\.{2,3}|•••)\\s*(\\d+)`).exec(textOf(row, 200));
  highest = Math.max(highest, Number(beyondGap?.[1] ?? 0));
  const after = own.slice(own.indexOf(neighbour) + 1).filter((control) => !isNumber(control));
  const onward = after.find((control) => ELLIPSIS.test(textOf(control, 10)));
  return { page, following: numbers.get(page + 1), onward, highest, after };
}

const numberOf = (element: Element): number => Number(textOf(element, 20).replace(/\D/g, ""));

function rowOf(control: Element): Element | undefined {
  return ancestry(control).find(
    (element) => !isNumber(element) || (element.childElementCount > 1 && element !== control),
  );
}

/** Screen readers are often told "Page 3" or "3 (current)". */
export const isNumber = (element: Element): boolean => /^(page )?\d+( \(current\))?$/i.test(textOf(element, 20));

/** A chosen page size has no neighbours, and a chosen day has a month of them. */
function markedPage(near: Element[], numbers: Map<number, Element>): number | undefined {
  const marked = near.filter((element) => element.matches(CURRENT) && isNumber(element));
  const pages = numbers.size < SHORTEST_MONTH ? marked.map((element) => numberOf(element)) : [];
  return pages.find((page) => page === 1 || numbers.has(page - 1) || numbers.has(page + 1));
}

/** Where nothing marks it, the page is the number that leads nowhere: one in plain text, or a link to this address. */
function plainPage({ row, numbers }: NumberRow): number | undefined {
  if (numbers.size >= SHORTEST_MONTH || isWeek(row)) return undefined;
  const words = nodesIn(row).flatMap((node) => (node instanceof Text ? node.data.split(/[\s[\]|·]+/) : []));
  for (const step of [-1, 1]) {
    const found = [...numbers.keys()].find(
      (number) => !numbers.has(number + step) && words.includes(String(number + step)),
    );
    if (found !== undefined) return found + step;
  }
  const here = [...numbers].filter(([, control]) => (control as HTMLAnchorElement).href === location.href);
  return here.length === 1 ? here[0]?.[0] : undefined;
}

const isWeek = (row: Element): boolean =>
  row.matches("tr, [role=row]") && row.childElementCount === 7 && (row.parentElement?.childElementCount ?? 0) > 3;

/** Years follow each other too, and so do the days of a month. */
function countsPages({ row, numbers }: NumberRow): boolean {
  const follow = [...numbers.keys()].some((number) => number < FIRST_YEAR && numbers.has(number + 1));
  return follow && numbers.size < SHORTEST_MONTH && !isWeek(row) && textOf(row, 100).replace(/\P{L}/gu, "").length < 25;
}
