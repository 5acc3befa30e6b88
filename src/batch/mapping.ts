import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { keyOf } from "../schema/routine.ts";
import { quoted } from "../sheets/grid.ts";
import type { SheetTable } from "../sheets/read.ts";

const HEADERS_LISTED = 20;

/** Where a parameter's value comes from: a column, or one value for every row. */
export type ValueSource = { column: number } | { value: string };

/** The columns that bear this name. */
export function columnsNamed({ headers }: SheetTable, name: string): number[] {
  return headers.flatMap((header, column) => (keyOf(header) === keyOf(name) ? column : []));
}

/** Each name's own column, unless `fixed` has a value for it. Throws where a column is missing or repeated. */
export function sourcesFor(
  table: SheetTable,
  names: readonly string[],
  fixed: Map<string, string> = new Map(),
): ValueSource[] {
  const missing = names.filter((name) => !fixed.has(name) && !columnsNamed(table, name).length);
  if (missing.length) {
    const found = table.headers.filter(Boolean).slice(0, HEADERS_LISTED).map(quoted).join(", ");
    throw new MessageError(
      msg("sheetMissing", { name: missing.map(quoted).join(" and the column "), row: table.headerRow, names: found }),
    );
  }
  return names.map((name) => {
    const value = fixed.get(name);
    if (value !== undefined) return { value };
    const [column = 0, other] = columnsNamed(table, name);
    if (other === undefined) return { column };
    throw new MessageError(msg("sheetRepeated", { name: quoted(name), one: column + 1, other: other + 1 }));
  });
}
