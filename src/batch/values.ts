import { MessageError } from "../base/english.ts";
import { type Message, msg } from "../base/message.ts";
import { isNo, isYes } from "../lexicon/topics/yes-no.ts";
import type { Parameter } from "../schema/routine.ts";
import { plainText, withoutTextFormula } from "../sheets/escapes.ts";
import { isErrorValue, type SheetRow } from "../sheets/grid.ts";
import type { SheetTable } from "../sheets/read.ts";
import { datesOf, holdsDays, timeIn } from "./date-column.ts";
import type { ValueSource } from "./mapping.ts";
import { type ColumnValues, type MappedColumn, type Notation, placeOf } from "./notation.ts";
import { numbersOf } from "./number-column.ts";

/**
 * Each row's values, in the parameters' order, and notes on the readings that the user may not expect. Throws, naming
 * the row, at whatever could enter a wrong value.
 */
export function valuesOf(
  table: SheetTable,
  parameters: Parameter[],
  sources: ValueSource[],
  notation: Notation = {},
): { values: string[][]; notes: Message[] } {
  const all = mappedColumns(parameters, sources);
  const byParameter = parameters.map((parameter, index): ColumnValues => {
    const source = sources[index] as ValueSource;
    if ("value" in source) return { values: table.lines.map(() => source.value) };
    return columnValues(table, { column: source.column, parameter }, all, notation);
  });
  return {
    values: table.lines.map((_, row) => byParameter.map(({ values }) => values[row] as string)),
    notes: byParameter.flatMap(({ note }, index) => (note && !parameters[index]?.concealed ? note : [])),
  };
}

export function mappedColumns(parameters: Parameter[], sources: ValueSource[]): MappedColumn[] {
  return parameters.flatMap((parameter, index) => {
    const source = sources[index];
    return source && "column" in source ? { column: source.column, parameter } : [];
  });
}

/** `all` are the columns that the routine reads, which may show how this one is written. */
export function columnValues(
  table: SheetTable,
  mapped: MappedColumn,
  all: MappedColumn[],
  notation: Notation = {},
): ColumnValues {
  const { lines } = table;
  const { column, parameter } = mapped;
  for (const line of lines) checkFault(line, mapped);
  if (holdsDays(mapped)) return datesOf(lines, mapped, all, notation.dateOrder);
  if (parameter.kind === "number") return numbersOf(table, mapped, all, notation.decimalMark);
  if (parameter.kind === "time") return { values: lines.map((line) => timeIn(line, column)) };
  // A password may well begin with a space or an apostrophe.
  const texts = lines.map(({ cells }) => (parameter.concealed ? withoutTextFormula : plainText)(cells[column] ?? ""));
  if (parameter.kind !== "checkbox") return { values: texts };
  const ticks = new Map([...new Set(texts)].map((text) => [text, isYes(text) ? "yes" : isNo(text) ? "no" : text]));
  return { values: texts.map((text) => ticks.get(text) as string) };
}

/** A well-known error such as #N/A fails its own row. Any other would be entered as text. */
function checkFault(line: SheetRow, mapped: MappedColumn): void {
  const fault = line.faults?.[mapped.column];
  if (!fault || isErrorValue(line.cells[mapped.column] ?? "")) return;
  const { row, name, text } = placeOf(line, mapped);
  throw new MessageError(
    fault === "error" ? msg("sheetError", { row, name, value: text }) : msg("sheetFormula", { row, name }),
  );
}
