// The rows and columns of tables and ARIA grids, as far as a locator needs them.
import { keyOf } from "../../src/base/text.ts";
import type { Column } from "../../src/schema/routine.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { clip } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { PHRASE_LIMIT, textsIn } from "./phrases.ts";

export const ROW = "tr, [role=row]";
const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";
const GRID = "[role=table], [role=grid], [role=treegrid]";
const HEADER = "thead :is(th, td), tr:first-child:not(:has(td)) > th, [role=columnheader]";
const CARD =
  "article, :is(div, li):is([draggable=true], [class*=draggable i], [class*=card i], [class*=sortable i] > *)";
const MOST_LEVELS = 12;

/** A cell, with the positions of the first and the last column that it covers. They count from 1. */
interface Placed {
  cell: Element;
  first: number;
  last: number;
}

/** The row whose record the element belongs to. The cells of a board hold cards, each of which is a record itself. */
export function rowAround(element: Element): Element | undefined {
  const row =
    element.closest(ROW) ??
    (element.getRootNode() instanceof ShadowRoot ? ancestry(element).find((box) => box.matches(ROW)) : null);
  const boxes = row ? ancestry(element).slice(0, MOST_LEVELS) : [];
  const at = boxes.indexOf(row as Element);
  return at < 0 || boxes.slice(0, at).some((box) => box.matches(CARD) && !box.matches(CELL)) ? undefined : boxes[at];
}

/** Each cell of the row with its column. A grid with pinned columns draws one row in several parts. */
export function cellsIn(row: Element): { cell: Element; column: Column }[] {
  const headers = headersOf(row);
  return partsOf(row)
    .flatMap(placedIn)
    .map(({ cell, first, last }) => {
      // One cell across the table is a remark, such as "No results", and belongs to no column.
      const isRemark = last > first && headers.length > 1 && first === 1 && last >= headers.length;
      return { cell, column: isRemark ? 0 : headers[first - 1] || first };
    });
}

export function cellAt(row: Element, column: Column): Element | undefined {
  return cellsIn(row).find((each) => isSameColumn(each.column, column))?.cell;
}

/** Its header, or its position where the column has none. */
export function columnOf(element: Element): Column | undefined {
  const [row, chain] = [rowAround(element), ancestry(element)];
  return row && cellsIn(row).find(({ cell }) => chain.includes(cell))?.column;
}

export function isSameColumn(a: Column | undefined, b: Column | undefined): boolean {
  return typeof a === "string" && typeof b === "string" ? keyOf(a) === keyOf(b) : a === b;
}

/** Whether the row holds a record under headers, and does not just lay out a form. */
export const isHeaded = (row: Element): boolean =>
  headersOf(row).some(Boolean) && !row.parentElement?.matches("thead, tfoot");

/** What a cell shows. A grid that is all fields shows its keys in them, as the server filled them in. */
export function textsOfCell(cell: Element): string[] {
  const fields = [...cell.querySelectorAll<HTMLInputElement>("input:is([type=text], [type=email], :not([type]))")];
  const filled = fields.filter((field) => (field.readOnly || field.value === field.defaultValue) && field.value);
  const values = filled.filter((field) => !shared.isConcealed(field)).map(({ value }) => clip(value, PHRASE_LIMIT));
  return [...textsIn(cell), ...values];
}

function partsOf(row: Element): Element[] {
  const number = Number(row.getAttribute("aria-rowindex"));
  const parts = number
    ? [...(row.closest(GRID)?.querySelectorAll(`[aria-rowindex="${number}"]:is(${ROW})`) ?? [])]
    : [];
  return [row, ...parts.filter((part) => part.parentElement !== row.parentElement)];
}

function placedIn(row: Element): Placed[] {
  const declared = [...(row.localName === "tr" ? row.children : row.querySelectorAll(CELL))].filter((cell) =>
    cell.matches(CELL),
  );
  let last = 0;
  return (declared.length ? declared : [...row.children]).map((cell) => {
    const first = Number(cell.getAttribute("aria-colindex")) || last + 1;
    last = first + (Number(cell.getAttribute("colspan") ?? cell.getAttribute("aria-colspan")) || 1) - 1;
    return { cell, first, last };
  });
}

/** Kept until the running script ends, since finding that a long table has no headers means reading all of it. */
const knownHeaders = new Map<Element, string[]>();

/** The headers by position. One that is empty, repeated or spans several columns is "". */
function headersOf(row: Element): string[] {
  const table = row.closest(GRID) ?? row.closest("table");
  if (!table) return [];
  if (!knownHeaders.size) queueMicrotask(() => knownHeaders.clear());
  const headers = knownHeaders.get(table) ?? readHeaders(table);
  knownHeaders.set(table, headers);
  return headers;
}

function readHeaders(table: Element): string[] {
  const header = table.querySelector(HEADER);
  const isOwn = header && (table.matches(GRID) || header.closest("table") === table);
  const row = isOwn ? header.closest(ROW) : null;
  const names: string[] = [];
  for (const { cell, first, last } of row ? partsOf(row).flatMap(placedIn) : []) {
    // A header also shows how the table is sorted, which changes.
    const words = textsIn(cell).find((text) => /[\p{L}\p{N}#]/u.test(text)) ?? "";
    const name = first === last ? clip(words.replace(/[←-⇿▲-◄]/g, ""), NAME_LIMIT) : "";
    for (let at = first; at <= Math.min(last, first + NAME_LIMIT); at++) names[at - 1] = name;
  }
  return Array.from(names, (name = "") => (names.indexOf(name) === names.lastIndexOf(name) ? name : ""));
}
