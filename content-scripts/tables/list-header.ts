// A table that is made of plain boxes: a row of names, above items whose parts line up with them.
import { distinctHeaders } from "../../src/sheets/headers.ts";
import { showsContent } from "../controls/visibility.ts";
import { cellText } from "./cell-text.ts";
import { boxOf, childElements, isBold } from "./elements.ts";
import { headerOf as nameAbove } from "./headers.ts";
import type { Cell, PageColumn } from "./page-table.ts";
import { shownByPointer } from "./unseen.ts";

const ALIGNED_PX = 16;
const LONGEST_NAME = 40;

export interface ListHeader {
  /** By this it is known if it is one of the items. */
  text: string;
  columns: PageColumn[];
}

export function headerOf(root: Element, items: Element[]): ListHeader | undefined {
  const [first, second] = items;
  if (!first) return undefined;
  const outer = [first, root, root.parentElement].map((each) => each?.previousElementSibling);
  const header = second && heads(first, second, true) ? first : outer.find((each) => each && heads(each, first, false));
  if (!header) return undefined;
  const headers = partsOf(header).map((part) => nameAbove([part]));
  const names = distinctHeaders(headers.map(({ name }) => name));
  return {
    text: header.textContent,
    columns: names.map((name, at) => ({ key: name, name, heading: headers[at]?.heading })),
  };
}

/** Gives nothing for an item that has other parts than the header. */
export function cellsUnder({ columns }: ListHeader, item: Element): Cell[] | undefined {
  const [parts, leftOut] = [partsOf(item), shownByPointer(item)];
  if (parts.length !== columns.length) return undefined;
  return parts.map((part, at) => [columns[at] as PageColumn, cellText(part, leftOut), part]);
}

function heads(header: Element, item: Element, isItem: boolean): boolean {
  const [names, parts] = [partsOf(header), partsOf(item)];
  if (names.length < 2 || names.length !== parts.length) return false;
  const isAbove = (name: Element, at: number): boolean => {
    const [own, below, first] = [boxOf(name), boxOf(parts[at] as Element), boxOf(names[0] as Element)];
    const offset = Math.min(Math.abs(own.left - below.left), Math.abs(own.right - below.right));
    return (
      offset <= ALIGNED_PX && (at === 0 || Math.abs(own.left - first.left) > ALIGNED_PX) && own.top < boxOf(item).bottom
    );
  };
  const filled = names.filter((name) => name.textContent.trim());
  const areNames = filled.length > 1 && filled.every(({ textContent }) => textContent.trim().length <= LONGEST_NAME);
  if (!areNames || !names.every(isAbove)) return false;
  const isCalledSo = (each: Element): boolean => /head/i.test(each.getAttribute("class") ?? "");
  if (isCalledSo(header) && !isCalledSo(item)) return true;
  // A bold row with a figure in it is a record, such as a message that is unread.
  if (/\d/.test(header.textContent)) return false;
  return (isBold(header) && !isBold(item)) || (!isItem && /\d/.test(item.textContent));
}

function partsOf(row: Element): Element[] {
  const parts = childElements(row).filter(showsContent);
  return parts.length === 1 ? partsOf(parts[0] as Element) : parts;
}
