// The ledger knows a row by its values, and the first release read some cells otherwise than this one does. So its keys
// are also sought under the values that it entered, or the rows that it sent would be sent again.
import type { KeyField } from "../schema/key-scheme.ts";
import type { SheetRow } from "../sheets/grid.ts";
import { markOf, numberReadings } from "../sheets/numbers.ts";
import type { SheetTable } from "../sheets/read.ts";
import type { ValueSource } from "./mapping.ts";

/** Gives the rows' `values` as version 0.1.0 entered them, or nothing if they are all the same. */
export function releasedValues(
  table: SheetTable,
  fields: KeyField[],
  sources: ValueSource[],
  values: string[][],
): string[][] | undefined {
  const readers = fields.map(({ kind }, index): ((line: SheetRow) => string | undefined) | undefined => {
    const source = sources[index];
    if (!source || "value" in source) return undefined;
    const { column } = source;
    // It took text with its escapes, and a long fraction as a narrow column shows it.
    if (kind === "text" || kind === "choice") return ({ cells, clipped }) => clipped?.[column] ?? cells[column];
    if (kind !== "number" || !tookPointAsDecimal(table, column)) return undefined;
    return ({ cells }) => /^-?\d+\.\d{3}$/.exec(cells[column]?.trim() ?? "")?.[0];
  });
  const released = table.lines.map((line, row) => (values[row] ?? []).map((value, at) => readers[at]?.(line) ?? value));
  return released.some((row, at) => row.some((value, index) => value.trim() !== values[at]?.[index]?.trim()))
    ? released
    : undefined;
}

/** It read 1.200 as 1.2 in a file with commas, unless a bare number in the same column had a decimal comma. */
function tookPointAsDecimal({ grid, lines }: SheetTable, column: number): boolean {
  const provesComma = (text = ""): boolean =>
    /^-?[\d.,'\s]+$/.test(text.trim()) && markOf(numberReadings(text)) === "comma";
  return grid.separator === "," && !lines.some(({ cells }) => provesComma(cells[column]));
}
