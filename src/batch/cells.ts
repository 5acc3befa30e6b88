// Results are bare text, without the formats, the separator or the user's answer by which a file was read.
import type { Parameter } from "../schema/routine.ts";
import { plainNumbers, shortestNumber } from "../sheets/numbers.ts";
import type { Table } from "../sheets/read.ts";
import type { Source } from "./mapping.ts";
import { daysOf } from "./values.ts";

/** Each row's cells. A column of dates or numbers whose text would be read otherwise holds the values instead. */
export function cellsToKeep(
  { lines }: Table,
  parameters: Parameter[],
  sources: Source[],
  values: string[][],
): string[][] {
  const rows = lines.map(({ cells }) => [...cells]);
  const columns = sources.map((source) => ("column" in source ? source.column : undefined));
  for (const [index, parameter] of parameters.entries()) {
    const column = columns[index];
    // Another kind of field that shares the column needs its text.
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

/** A fourth decimal keeps 1.234 from being a thousand and more. */
export function cellFor({ kind }: Parameter, value: string): string {
  return kind === "number" && plainNumbers([value])[0] === undefined ? `${value}0` : value;
}

function readsBack({ kind, name }: Parameter, texts: string[], meant: string[]): boolean {
  if (kind === "number") {
    const agree = (read: (string | undefined)[]): boolean =>
      read.every((value, at) => value !== undefined && shortestNumber(value) === shortestNumber(meant[at] as string));
    // The row that settles the decimal mark may be deleted, and a CSV of results has commas.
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
