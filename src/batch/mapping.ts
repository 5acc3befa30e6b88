import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { keyOf } from "../schema/routine.ts";
import { looseKeyOf } from "../sheets/find-header.ts";
import { quoted } from "../sheets/grid.ts";
import type { SheetTable } from "../sheets/read.ts";

const HEADERS_LISTED = 20;

/** Where a parameter's value comes from: a column, or one value for every row. */
export type ValueSource = { column: number } | { value: string };

/** The columns that bear this name, or failing that, this name with other spaces, hyphens or underscores. */
export function columnsNamed({ headers }: Pick<SheetTable, "headers">, name: string): number[] {
  const by = (key: (text: string) => string): number[] =>
    headers.flatMap((header, column) => (key(header) === key(name) ? column : []));
  const exact = by(keyOf);
  return exact.length ? exact : by(looseKeyOf);
}

/** The column that bears this name, if there is exactly one. */
export function ownSource(table: SheetTable, name: string): { column: number } | undefined {
  const [column, other] = columnsNamed(table, name);
  return column === undefined || other !== undefined ? undefined : { column };
}

/** A column that must be mapped is missing or repeated. */
export class UnmappedColumn extends MessageError {}

/** The column that has each name, unless `given` has another source for it. */
export function sourcesFor(
  table: SheetTable,
  names: readonly string[],
  given: (ValueSource | undefined)[] = [],
): ValueSource[] {
  const missing = names.filter((name, index) => !given[index] && !columnsNamed(table, name).length);
  if (missing.length) {
    const found = table.headers.filter(Boolean).slice(0, HEADERS_LISTED).map(quoted).join(", ");
    const name = missing.map(quoted).join(" and the column ");
    throw new UnmappedColumn(
      table.headerRow
        ? msg("sheetMissing", { name, row: table.headerRow, names: found })
        : msg("sheetHeaderless", { name }),
    );
  }
  return names.map((name, index) => {
    const source = given[index] ?? ownSource(table, name);
    if (source) return source;
    const [one = 0, other = 0] = columnsNamed(table, name);
    throw new UnmappedColumn(msg("sheetRepeated", { name: quoted(name), one: one + 1, other: other + 1 }));
  });
}
