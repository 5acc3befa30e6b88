// A file of results holds bare text. It loses the cell formats, the separator and the date order with which the
// original was read, so its cells must be unambiguous by themselves.
import type { Parameter } from "../schema/routine.ts";
import { plainNumbers, shortestNumber } from "../sheets/numbers.ts";
import type { SheetTable } from "../sheets/read.ts";
import type { ValueSource } from "./mapping.ts";
import { daysOf } from "./values.ts";

/**
 * Gives the cells to store for each row. Where a column of dates or numbers would be misread as bare text, the parsed
 * values replace the cells.
 */
export function cellsToKeep(
  { lines }: SheetTable,
  parameters: Parameter[],
  sources: ValueSource[],
  values: string[][],
): string[][] {
  const rows = lines.map(({ cells }) => [...cells]);
  const columns = sources.map((source) => ("column" in source ? source.column : undefined));
  for (const [index, parameter] of parameters.entries()) {
    const column = columns[index];
    // A parameter of another kind that reads the same column needs the original text.
    if (column === undefined || parameters.some(({ kind }, at) => columns[at] === column && kind !== parameter.kind))
      continue;
    const meant = values.map((row) => row[index] as string);
    if (
      readsBack(
        parameter,
        rows.map((cells) => cells[column] ?? ""),
        meant,
      )
    )
      continue;
    for (const [at, cells] of rows.entries()) if (meant[at]) cells[column] = cellFor(parameter, meant[at]);
  }
  return rows;
}

/** A number with three decimals gets a fourth, so that 1.234 is never read back as 1234. */
export function cellFor({ kind }: Parameter, value: string): string {
  return kind === "number" && plainNumbers([value])[0] === undefined ? `${value}0` : value;
}

function readsBack({ kind, name }: Parameter, texts: string[], meant: string[]): boolean {
  if (kind === "number") {
    const agree = (read: (string | undefined)[]): boolean =>
      read.every((value, at) => value !== undefined && shortestNumber(value) === shortestNumber(meant[at] as string));
    // Each number must be clear by itself, because the user may delete the row that shows the decimal mark, and a CSV
    // of results is separated by commas.
    return agree(plainNumbers(texts)) && agree(texts.map((text, at) => plainNumbers([text], true)[0] ?? meant[at]));
  }
  if (kind !== "date") return true;
  try {
    const lines = texts.map((text) => ({ number: 0, cells: [text] }));
    return daysOf(lines, 0, name).every((day, at) => day === meant[at]);
  } catch {
    return false;
  }
}
