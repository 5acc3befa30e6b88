import type { Column, Part } from "../../src/schema/table.ts";
import type { Cell, PageColumn, Row } from "./page-table.ts";
import { isSpare } from "./spare-columns.ts";

/** The rows' texts, lined up under the columns that are known and those that the rows bring. */
export function partOf(known: PageColumn[], rows: Row[], footer: Row[] = []): Part {
  const found = new Map(known.map((column) => [column.key, { column, cells: [] as Cell[] }]));
  const meet = ([column]: Cell): Cell[] =>
    (found.get(column.key) ?? found.set(column.key, { column, cells: [] }).get(column.key))?.cells as Cell[];
  for (const row of rows) for (const cell of row.cells()) meet(cell).push(cell);
  for (const row of footer) for (const cell of row.cells()) meet(cell);
  const places = new Map([...found.keys()].map((key, at) => [key, at]));
  const lineOf = (row: Row): string[] => {
    const line = Array<string>(places.size).fill("");
    for (const [{ key }, text] of row.cells()) line[places.get(key) as number] = text;
    return line;
  };
  const linesOf = (some: Row[]): string[][] => some.map(lineOf).filter((line) => line.some(Boolean));
  const columns = [...found.values()].map(({ column, cells }): Column => {
    const { key, name, banner } = column;
    return { key, name, banner, spare: banner ? undefined : (column.spare ?? isSpare(column, cells)) };
  });
  return { columns, rows: linesOf(rows), footer: linesOf(footer) };
}
