import { createReadStream, statSync } from "node:fs";
import { messageOf } from "../../src/base/async.ts";
import { sourcesFor } from "../../src/batch/mapping.ts";
import { rowsOf } from "../../src/batch/prepare.ts";
import { withoutResults } from "../../src/batch/results.ts";
import type { FileRows } from "../../src/batch/row-keys.ts";
import { valuesOf } from "../../src/batch/values.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { parameterNamed, type Values } from "../../src/schema/routine.ts";
import { checkSize, MOST_BYTES, quoted } from "../../src/sheets/grid.ts";
import { readTables, rivalsAmong, type SheetTable } from "../../src/sheets/read.ts";

/** `set` holds values for every row, in place of columns. Rejects with what is wrong with the file. */
export async function inputFrom(file: Blob, routine: Routine, set: Values = {}, sheet?: string): Promise<FileRows> {
  const fixed = new Map(
    Object.entries(set).map(([name, value]) => [parameterNamed(routine, name)?.name ?? name, value]),
  );
  const names = routine.parameters.map(({ name }) => name);
  const wanted = names.filter((name) => !fixed.has(name));
  if (!wanted.length)
    throw new Error("The routine has no parameter for a column to fill, so every row would be the same.");
  const { table, earlier } = withoutResults(choose(await readTables(file, wanted), sheet), names);
  const sources = sourcesFor(table, names, fixed);
  const values = valuesOf(table, routine.parameters, sources);
  return rowsOf(routine, table, sources, values, earlier);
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

function choose(tables: [SheetTable, ...SheetTable[]], name?: string): SheetTable {
  const listed = (some: SheetTable[]): string => some.map(({ sheet = "" }) => quoted(sheet)).join(", ");
  if (name !== undefined && tables[0].sheet !== undefined) {
    const named = tables.find(({ sheet }) => sheet?.toLowerCase() === name.toLowerCase());
    if (!named) throw new Error(`No sheet with rows is named ${quoted(name)}. The workbook has ${listed(tables)}.`);
    return named;
  }
  const rivals = rivalsAmong(tables);
  if (rivals.length > 1 && tables[0].matches && tables[0].lines.length) {
    throw new Error(`Several sheets have the routine's columns: ${listed(rivals)}. Choose one with --sheet.`);
  }
  return tables[0];
}
