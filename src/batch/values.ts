import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { isTotalLabel } from "../lexicon/topics/totals.ts";
import { isYes } from "../lexicon/topics/yes-no.ts";
import { problemWith } from "../routines/values.ts";
import type { Parameter } from "../schema/routine.ts";
import { type DateOrder, readingsOf, timeOf } from "../sheets/dates.ts";
import { isFilled, quoted, type SheetRow } from "../sheets/grid.ts";
import { plainNumbers } from "../sheets/numbers.ts";
import type { SheetTable } from "../sheets/read.ts";
import type { ValueSource } from "./mapping.ts";

const FIGURE = /^[\p{Sc}\s\d.,'%()+-]*$/u;
const UNIT = /^(\p{Sc}|%|\([^\d()]{1,8}\)|\[[^\d[\]]{1,8}\])$/u;

/** A date can be read day first or month first. The user resolves this error by choosing the order. */
export class AmbiguousDate extends MessageError {}

/** Each row's values, in the parameters' order. Throws, naming the row, at whatever could enter a wrong value. */
export function valuesOf(
  table: SheetTable,
  parameters: Parameter[],
  sources: ValueSource[],
  order?: DateOrder,
): string[][] {
  const { lines } = table;
  if (!lines.length) throw new MessageError(msg("sheetNoRows", { row: table.headerRow }));
  const columns = sources.flatMap((source) => ("column" in source ? source.column : []));
  for (const line of lines) checkShape(table, line, columns);
  checkEnds(lines, columns);
  const byParameter = parameters.map((parameter, index) => {
    const { name, kind } = parameter;
    const source = sources[index] as ValueSource;
    if ("value" in source) return lines.map(() => source.value);
    const faulty = lines.find(({ faults }) => faults?.[source.column]);
    const fault = faulty?.faults?.[source.column];
    if (faulty && fault) {
      const where = { row: faulty.number, name: quoted(name) };
      const value = faulty.cells[source.column] ?? "";
      throw new MessageError(fault === "error" ? msg("sheetError", { ...where, value }) : msg("sheetFormula", where));
    }
    if (kind === "date") return daysOf(lines, source.column, name, order);
    if (kind === "number") return numbersOf(table, source.column, name);
    return lines.map((line) => valueIn(line, source.column, parameter));
  });
  return lines.map((_, row) => byParameter.map((values) => values[row] as string));
}

/** Text is taken exactly as it is. A value for a field with a fixed notation is converted to that notation. */
function valueIn({ cells }: SheetRow, column: number, parameter: Parameter): string {
  const { kind } = parameter;
  const text = cells[column] ?? "";
  if (kind === "text" || kind === "choice") return text;
  if (kind === "checkbox") return problemWith(parameter, text) ? text : isYes(text) ? "yes" : "no";
  return kind === "time" ? timeOf(text) : text.trim().replace(/(?<=-\d\d) (?=\d\d:)/, "T");
}

function checkShape(
  { sheet, headers, headerRow }: SheetTable,
  { number, cells, merged }: SheetRow,
  columns: number[],
): void {
  if (cells.slice(headers.length).some(isFilled)) {
    throw new MessageError(msg("sheetLong", { row: number }));
  }
  const lacking = sheet === undefined ? columns.find((column) => column >= cells.length) : undefined;
  if (lacking !== undefined) {
    throw new MessageError(msg("sheetShort", { row: number, name: quoted(headers[lacking] ?? "") }));
  }
  if (columns.length && !columns.some((column) => isFilled(cells[column] ?? ""))) {
    throw new MessageError(msg("sheetBlank", { row: number }));
  }
  if (columns.some((column) => (merged?.[column] ?? Infinity) <= headerRow)) {
    throw new MessageError(msg("sheetMergedHeader", { row: number }));
  }
  // A row with only merged or empty cells may continue the row above, which would then be entered twice.
  if (merged && columns.length && columns.every((column) => merged[column] || !isFilled(cells[column] ?? ""))) {
    throw new MessageError(msg("sheetOnlyMerged", { row: number }));
  }
}

/** Checks the ends of the table for rows such as totals, which would otherwise be sent like any other row. */
function checkEnds(lines: SheetRow[], columns: number[]): void {
  const [first, last] = [lines[0], lines.at(-1)] as [SheetRow, SheetRow];
  const words = ({ cells, merged }: SheetRow): string[] =>
    cells.map((cell) => cell.trim()).filter((cell, column) => cell && !merged?.[column]);
  const hasGaps = ({ cells }: SheetRow): boolean => columns.some((column) => !isFilled(cells[column] ?? ""));
  if (hasGaps(first) && words(first).every((word) => UNIT.test(word))) {
    throw new MessageError(msg("sheetUnits", { row: first.number }));
  }
  const [label = "", ...figures] = words(last);
  if (lines.length > 1 && isTotalLabel(label) && figures.length && figures.every((figure) => FIGURE.test(figure))) {
    throw new MessageError(msg("sheetTotals", { row: last.number }));
  }
}

function numbersOf({ lines, hasCommas }: SheetTable, column: number, name: string): string[] {
  const texts = lines.map(({ cells, numbers }) => (numbers?.[column] ? "" : (cells[column] ?? "")));
  const written = plainNumbers(texts, hasCommas);
  return lines.map(({ number, cells, numbers }, row) => {
    const value = numbers?.[column] ?? written[row];
    if (value !== undefined) return value;
    const text = (cells[column] as string).trim();
    const ways = { one: text.replace(/[.,]/, ""), other: `${text.replace(",", ".")}0` };
    throw new MessageError(
      msg("sheetAmbiguousNumber", { row: number, name: quoted(name), text: quoted(text), ...ways }),
    );
  });
}

/** A date such as 31/01/2024 settles the order for its whole column. */
export function daysOf(lines: SheetRow[], column: number, name: string, chosen?: DateOrder): string[] {
  const where = ({ number, cells }: SheetRow) => ({
    row: number,
    name: quoted(name),
    text: quoted(cells[column] ?? ""),
  });
  const dates = lines.map((line) => {
    const text = line.days?.[column] ?? line.cells[column] ?? "";
    const { "day-first": dayFirst, "month-first": monthFirst } = readingsOf(text);
    if (isFilled(text) && !dayFirst && !monthFirst) {
      throw new MessageError(msg("sheetNoDate", where(line)));
    }
    return { line, dayFirst, monthFirst };
  });
  const onlyDayFirst = dates.find(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const onlyMonthFirst = dates.find(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  if (onlyDayFirst && onlyMonthFirst) {
    throw new MessageError(msg("sheetMixed", { ...where(onlyDayFirst.line), other: onlyMonthFirst.line.number }));
  }
  const order = onlyDayFirst ? "day-first" : onlyMonthFirst ? "month-first" : chosen;
  return dates.map(({ line, dayFirst, monthFirst }) => {
    if (!order && dayFirst !== monthFirst) {
      throw new AmbiguousDate(msg("sheetAmbiguous", { ...where(line), one: dayFirst ?? "", other: monthFirst ?? "" }));
    }
    return (order === "month-first" ? monthFirst : dayFirst) ?? "";
  });
}
