// Tables, and whatever has the ARIA roles of one.

import type { Column } from "../../src/schema/table.ts";
import { distinctHeaders } from "../../src/sheets/headers.ts";
import { showsContent } from "../controls/visibility.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { cellText, FIELD } from "./cell-text.ts";
import { CELL, countIn, once, outermost, ROW, TABLE } from "./elements.ts";
import { isHeading, joinRows, layOut, type RowElements } from "./layout.ts";
import type { Contents, PageTable, Row } from "./page-table.ts";

const MOST_HEADER_ROWS = 5;
const HEADER_CLIMB = 3;

export function findGrids(): PageTable[] {
  const roots = shared
    .allRoots()
    .flatMap((root) => [...root.querySelectorAll(TABLE)])
    .filter((table) => showsContent(table) && !isPane(table) && !isScaffold(table));
  return roots.map((root) => ({ root, role: root.matches("[role*=grid]") ? "grid" : "table", read: () => read(root) }));
}

/** A table that is one part of a grid. */
function isPane(table: Element): boolean {
  const around = ancestry(table).find((element) => element !== table && element.matches(`${CELL}, ${TABLE}`));
  return !!around?.matches(TABLE);
}

/** Whether the table only positions other tables, and holds no data itself. */
function isScaffold(table: Element): boolean {
  const header = table.querySelector("th, [role=columnheader]");
  return (
    table.matches("table:not([role]):has(table)") &&
    header?.closest("table") !== table &&
    outermost(table, ROW).length < 5
  );
}

function read(root: Element): Contents {
  const lines = joinRows(outermost(root, ROW));
  const own = headingOf(lines);
  const heading = own.length ? own : headingBefore(root, lines);
  const names = namesOf(heading);
  const keys = distinctHeaders(names);
  const columnAt = (at: number): Column => {
    const name = keys[at] ?? `Column ${at + 1}`;
    return { key: name, name };
  };
  const body = lines.slice(own.length);
  const merged = root.querySelector("[rowspan]:not([rowspan='1'], thead *), [aria-rowspan]:not([aria-rowspan='1'])");
  const whole = once(() => layOut(body));
  const rows = body.map((line, at): Row => {
    const cells = once(() => {
      const places = (merged ? whole()[at] : layOut([line])[0]) ?? [];
      const texts = Array.from(places, (cell) => (cell ? cellText(cell) : ""));
      const repeatsHeading = isHeading(line[0]) && texts.every((text, column) => text === names[column]);
      if (repeatsHeading || isPager(places)) return [];
      return texts.flatMap((text, column): [Column, string][] => (places[column] ? [[columnAt(column), text]] : []));
    });
    return { element: line[0], index: countIn(line[0], "aria-rowindex"), cells };
  });
  // One cell across the end is a remark, a pager or a sign that more is loading.
  const end = body.findLast(([row]) => row.parentElement?.localName !== "tfoot");
  const remark = end && isBanner(layOut([end])[0] ?? []) ? end[0] : undefined;
  const isFooter = ({ element }: Row): boolean => element === remark || element.parentElement?.localName === "tfoot";
  const footer = rows.filter(isFooter);
  const declared = countIn(root, "aria-rowcount");
  return {
    columns: names.map((_, at) => columnAt(at)),
    rows: rows.filter((row) => !isFooter(row)),
    footer,
    declaredRows: declared && declared - own.length - footer.length,
    declaredColumns: countIn(root, "aria-colcount"),
  };
}

const isBanner = (places: (Element | undefined)[]): boolean => places.length > 1 && new Set(places).size === 1;

function isPager(places: (Element | undefined)[]): boolean {
  const controls = places[0] && isBanner(places) ? outermost(places[0], "a[href], button") : [];
  return controls.filter((control) => !/\p{L}/u.test(cellText(control))).length > 1;
}

function headingOf(lines: RowElements[]): RowElements[] {
  const count = lines.slice(0, MOST_HEADER_ROWS + 1).findIndex(([row]) => !isHeading(row));
  const heading = lines.slice(0, count < 0 ? MOST_HEADER_ROWS : count);
  // Under a thead, or under a row of several headers, one header alone names a group of rows.
  const group = heading.findIndex(
    ([row], at) =>
      at > 0 &&
      row.parentElement?.localName !== "thead" &&
      (heading[0]?.[0].parentElement?.localName === "thead" || outermost(row, CELL).length === 1),
  );
  return group < 0 ? heading : heading.slice(0, group);
}

/** A header that stays put while the rows scroll is often a table of its own. */
function headingBefore(root: Element, [first]: RowElements[]): RowElements[] {
  for (const ancestor of ancestry(root).slice(1, HEADER_CLIMB + 1)) {
    const tables = outermost(ancestor, TABLE);
    const before = tables[tables.indexOf(root) - 1];
    const lines = before ? joinRows(outermost(before, ROW)) : [];
    const fits = first && lines.length && namesOf(lines).length >= (layOut([first])[0]?.length ?? 0);
    if (before) return fits && lines.every(([row]) => isHeading(row)) ? lines : [];
  }
  return [];
}

/** Stacked headers are joined, as in "2024 / Q1". */
function namesOf(heading: RowElements[]): string[] {
  const grid = layOut(heading);
  // What a column's filter is set to is no part of its name.
  const nameOf = (cell?: Element): string => (cell ? cellText(cell, FIELD).replaceAll("\n", " ") : "");
  return Array.from({ length: Math.max(0, ...grid.map(({ length }) => length)) }, (_, column) =>
    [...new Set(grid.map((row) => nameOf(row[column])))].filter(Boolean).join(" / "),
  );
}
