// A file of results holds bare text. It loses the cell formats, the separator and the date order with which the
// original was read, so its cells must be unambiguous by themselves.
import type { Parameter } from "../schema/routine.ts";
import { plainText } from "../sheets/escapes.ts";
import { isAmbiguous, numberReadings, shortestNumber } from "../sheets/numbers.ts";
import type { SheetTable } from "../sheets/read.ts";
import type { ValueSource } from "./mapping.ts";
import type { MappedColumn } from "./notation.ts";
import { columnValues, mappedColumns } from "./values.ts";

/**
 * Gives the cells to store for each row. Where a column of dates or numbers would be misread as bare text, the parsed
 * values replace the cells.
 */
export function cellsToKeep(
  table: SheetTable,
  parameters: Parameter[],
  sources: ValueSource[],
  values: string[][],
): string[][] {
  const isEscaped = (cell: string): boolean => cell[0] === "'" || cell[0] === "=";
  // A row is copied only if it changes, which saves a large file much memory.
  const rows = table.lines.map(({ cells }) =>
    cells.some(isEscaped) ? cells.map((cell) => (isEscaped(cell) ? plainText(cell) : cell)) : cells,
  );
  const all = mappedColumns(parameters, sources);
  for (const mapped of all) {
    const { column, parameter } = mapped;
    if (!parameter.concealed && ["text", "choice", "checkbox"].includes(parameter.kind)) continue;
    // A parameter of another kind that reads the same column needs the original text.
    if (all.some((other) => other.column === column && other.parameter.kind !== parameter.kind)) continue;
    const index = parameters.indexOf(parameter);
    const meant = values.map((row) => row[index] as string);
    const texts = rows.map((cells) => cells[column] ?? "");
    // A secret is later hidden in the cell that equals it.
    if (!parameter.concealed && readsBack(table, mapped, texts, meant)) continue;
    for (const [at, cells] of rows.entries()) {
      if (meant[at]) rows[at] = cells.with(column, cellFor(parameter, meant[at]));
    }
  }
  return rows;
}

/** A number with three decimals gets a fourth, so that 1.234 is never read back as 1234. */
export function cellFor({ kind, concealed }: Parameter, value: string): string {
  return kind === "number" && !concealed && isAmbiguous(numberReadings(value)) ? `${value}0` : value;
}

function readsBack(table: SheetTable, { parameter }: MappedColumn, texts: string[], meant: string[]): boolean {
  if (parameter.kind === "number") {
    // Each number must be clear by itself, because the user may delete the row that shows the decimal mark.
    return texts.every((text, at) => {
      const value = meant[at] as string;
      if (text === value && !/\.\d{3}$/.test(text)) return true;
      const readings = numberReadings(text);
      const read = readings.point ?? readings.comma ?? text;
      return !isAmbiguous(readings) && (read === value || shortestNumber(read) === shortestNumber(value));
    });
  }
  if (texts.every((text, at) => text === meant[at])) return true;
  try {
    const lines = texts.map((text) => ({ number: 0, cells: [text] }));
    // A note says that a year has two digits, which a later year may read otherwise.
    const { values, note } = columnValues({ ...table, lines }, { column: 0, parameter }, []);
    return !note && values.every((value, at) => value === meant[at]);
  } catch {
    return false;
  }
}
