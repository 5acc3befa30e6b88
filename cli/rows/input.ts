import { createReadStream, statSync } from "node:fs";
import { messageOf } from "../../src/base/async.ts";
import { type ReadRows, rowsOf } from "../../src/batch/file-rows.ts";
import { withoutResults } from "../../src/batch/given-back.ts";
import { columnsNamed, sourcesFor, UnmappedColumn, type ValueSource } from "../../src/batch/mapping.ts";
import { AmbiguousValue } from "../../src/batch/notation.ts";
import { parameterNamed, type Routine, type Values } from "../../src/schema/routine.ts";
import { checkSize, MOST_BYTES, quoted } from "../../src/sheets/grid.ts";
import { type FoundTables, readTables, rivalsAmong, type SheetTable, tableOf } from "../../src/sheets/read.ts";
import type { ReadingFlags } from "./flags.ts";

const ADVICE = {
  column: "Name a parameter's column with --column \"NAME=HEADER\", or the header's row with --header-row.",
  dateOrder: "Or give --date-order.",
  decimalMark: "Or give --decimal-mark.",
};

/** `set` holds values for every row, in place of columns. Rejects with what is wrong with the file. */
export async function inputFrom(
  file: Blob,
  routine: Routine,
  set: Values = {},
  flags: ReadingFlags = {},
): Promise<ReadRows> {
  const byParameter = (given: Values = {}): (string | undefined)[] =>
    routine.parameters.map(
      (each) => Object.entries(given).find(([name]) => parameterNamed(routine, name) === each)?.[1],
    );
  const [fixed, mapped] = [byParameter(set), byParameter(flags.column)];
  const names = routine.parameters.map(({ name }, index) => mapped[index] ?? name);
  const wanted = names.filter((_, index) => fixed[index] === undefined);
  if (!wanted.length)
    throw new Error("The routine has no parameter for a column to fill, so every row would be the same.");
  const found = choose(await readTables(file, wanted), flags);
  const given = withoutResults(flags.headerRow === undefined ? found : tableOf(found.grid, flags.headerRow), names);
  const sources = fixed.map((value, index) => (value === undefined ? numbered(given.table, mapped[index]) : { value }));
  try {
    return rowsOf(routine, given, sourcesFor(given.table, names, sources), flags);
  } catch (cause) {
    if (!(cause instanceof AmbiguousValue || cause instanceof UnmappedColumn)) throw cause;
    throw new Error(`${cause.message} ${ADVICE["missing" in cause ? cause.missing : "column"]}`, { cause });
  }
}

/** A column may be named by its number, unless a header is that number. */
function numbered(table: SheetTable, name = ""): ValueSource | undefined {
  const isNumber = /^[1-9]\d*$/.test(name) && Number(name) <= table.headers.length && !columnsNamed(table, name).length;
  return isNumber ? { column: Number(name) - 1 } : undefined;
}

/** A pipe has no size to check, so reading stops as soon as the limit is passed. */
export async function contentsOf(path: string): Promise<Blob> {
  checkSize(statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  try {
    return new Blob(await createReadStream(path, { end: MOST_BYTES }).toArray());
  } catch (cause) {
    throw new Error(`The file of rows can't be read: ${messageOf(cause)}`, { cause });
  }
}

function choose(tables: FoundTables, { sheet: name, column }: ReadingFlags): SheetTable {
  const listed = (some: SheetTable[]): string => some.map(({ grid }) => quoted(grid.name ?? "")).join(", ");
  if (name !== undefined && tables[0].grid.name !== undefined) {
    const named = tables.find(({ grid }) => grid.name?.toLowerCase() === name.toLowerCase());
    if (!named) throw new Error(`No sheet with rows is named ${quoted(name)}. The workbook has ${listed(tables)}.`);
    return named;
  }
  const rivals = rivalsAmong(tables);
  if (rivals.length > 1 && (tables[0].matches || column) && tables[0].lines.length) {
    throw new Error(`Several sheets fit the routine equally well: ${listed(rivals)}. Choose one with --sheet.`);
  }
  return tables[0];
}
