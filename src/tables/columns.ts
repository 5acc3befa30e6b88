// A table is stored with all its columns, so the choice of a file's columns can be changed at any time.
import { keyOf } from "../base/text.ts";
import type { Column, ColumnChoice, NamedColumn, Part } from "../schema/table.ts";
import { distinctHeaders } from "../sheets/headers.ts";
import type { Sheet } from "../sheets/write.ts";
import { foldBanners } from "./banners.ts";

/** A table with all its columns. A footer that every page repeats comes once, at the end. */
export interface WholeTable {
  columns: NamedColumn[];
  rows: string[][];
}

export function wholeTableOf(parts: Part[]): WholeTable {
  const { columns, rows, footer } = foldBanners(parts);
  const names = namesOf(columns);
  const hasData = columns.some(({ spare }) => !spare);
  const distinct = new Map(footer.map((row) => [JSON.stringify(row), row]));
  return {
    columns: columns.map((column, at) => ({
      name: names[at] as string,
      spare: hasData && !!column.spare,
    })),
    rows: [...rows, ...distinct.values()],
  };
}

/** The name of the column that holds the labels of another one's values. */
export const labelColumnOf = (name: string): string => `${name} label`;

/** Spare columns are named last, so that none of them takes the plain name from a column of data. */
export function namesOf(columns: Column[]): string[] {
  const ranked = columns.toSorted((a, b) => Number(!!a.spare) - Number(!!b.spare));
  const names = distinctHeaders(ranked.map(({ name }) => name));
  return columns.map((column) => names[ranked.indexOf(column)] as string);
}

/** The file's columns and rows. A chosen column that the table lacks is empty. */
export function arrange({ columns, rows }: WholeTable, choice = defaultChoice(columns)): Sheet {
  const names = columns.map(({ name }) => name);
  const places = choice.map(({ from }) => placeOfColumn(names, from));
  const headers = distinctHeaders(choice.map(({ from, name }, at) => name || (names[places[at] as number] ?? from)));
  const isSame = places.length === names.length && places.every((place, at) => place === at);
  return { headers, rows: isSame ? rows : rows.map((row) => places.map((at) => row[at] ?? "")) };
}

export function defaultChoice(columns: NamedColumn[]): ColumnChoice {
  return columns.filter(({ spare }) => !spare).map(({ name }) => ({ from: name }));
}

/** Gives -1 if no column has that name. Case and spacing count only where they tell two columns apart. */
export function placeOfColumn(names: readonly string[], wanted: string): number {
  const exact = names.indexOf(wanted);
  return exact >= 0 ? exact : names.findIndex((name) => keyOf(name) === keyOf(wanted));
}
