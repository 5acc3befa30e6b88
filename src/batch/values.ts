import { isYes, problemWith } from "../routines/values.ts";
import type { Parameter } from "../schema/routine.ts";
import { type DateOrder, readingsOf, timeOf } from "../sheets/dates.ts";
import { isFilled, type Line, quoted } from "../sheets/grid.ts";
import { plainNumbers } from "../sheets/numbers.ts";
import type { Table } from "../sheets/read.ts";
import type { Source } from "./mapping.ts";

const TOTAL = /^((grand |sub-?)?totals?|sum|summe|gesamt|totaal|totale|soma|suma|итого|合计|合計):?$/i;
const FIGURE = /^[\p{Sc}\s\d.,'%()+-]*$/u;
const UNIT = /^(\p{Sc}|%|\([^\d()]{1,8}\)|\[[^\d[\]]{1,8}\])$/u;

/** The user can settle this one by naming the order. */
export class AmbiguousDate extends Error {}

/** Each row's values, in the parameters' order. Throws, naming the row, at whatever could enter a wrong value. */
export function valuesOf(table: Table, parameters: Parameter[], sources: Source[], order?: DateOrder): string[][] {
  const { lines } = table;
  if (!lines.length) throw new Error(`The file has no rows below its header, in row ${table.headerRow}.`);
  const columns = sources.flatMap((source) => ("column" in source ? source.column : []));
  for (const line of lines) checkShape(table, line, columns);
  checkEnds(lines, columns);
  const byParameter = parameters.map((parameter, index) => {
    const { name, kind } = parameter;
    const source = sources[index] as Source;
    if ("value" in source) return lines.map(() => source.value);
    const faulty = lines.find(({ faults }) => faults?.[source.column]);
    if (faulty) throw new Error(`In row ${faulty.number}, ${quoted(name)} ${faulty.faults?.[source.column]}.`);
    if (kind === "date") return daysOf(lines, source.column, name, order);
    if (kind === "number") return numbersOf(table, source.column, name);
    return lines.map((line) => valueIn(line, source.column, parameter));
  });
  return lines.map((_, row) => byParameter.map((values) => values[row] as string));
}

/** Text is taken exactly. A field that has one way to write its value gets it that way. */
function valueIn({ cells }: Line, column: number, parameter: Parameter): string {
  const { kind } = parameter;
  const text = cells[column] ?? "";
  if (kind === "text" || kind === "choice") return text;
  if (kind === "checkbox") return problemWith(parameter, text) ? text : isYes(text) ? "yes" : "no";
  return kind === "time" ? timeOf(text) : text.trim().replace(/(?<=-\d\d) (?=\d\d:)/, "T");
}

function checkShape({ sheet, headers, headerRow }: Table, { number, cells, merged }: Line, columns: number[]): void {
  if (cells.slice(headers.length).some(isFilled)) {
    throw new Error(`Row ${number} has more cells than the header. Put a value that holds the separator in quotes.`);
  }
  const lacking = sheet === undefined ? columns.find((column) => column >= cells.length) : undefined;
  if (lacking !== undefined) {
    throw new Error(`Row ${number} ends before the column ${quoted(headers[lacking] ?? "")}. Complete or delete it.`);
  }
  if (columns.length && !columns.some((column) => isFilled(cells[column] ?? ""))) {
    throw new Error(`Row ${number} has nothing in any of the routine's columns. Fill it in or delete it.`);
  }
  if (columns.some((column) => (merged?.[column] ?? Infinity) <= headerRow)) {
    throw new Error(`Row ${number} is merged with the header. Give the header one row.`);
  }
  // It may be a second line of the row above, which would be entered twice.
  if (merged && columns.length && columns.every((column) => merged[column] || !isFilled(cells[column] ?? ""))) {
    throw new Error(`Row ${number} has only merged cells in the routine's columns. Unmerge them or delete it.`);
  }
}

/** Rows that describe the table would otherwise be sent like any other. */
function checkEnds(lines: Line[], columns: number[]): void {
  const [first, last] = [lines[0], lines.at(-1)] as [Line, Line];
  const words = ({ cells, merged }: Line): string[] =>
    cells.map((cell) => cell.trim()).filter((cell, column) => cell && !merged?.[column]);
  const hasGaps = ({ cells }: Line): boolean => columns.some((column) => !isFilled(cells[column] ?? ""));
  if (hasGaps(first) && words(first).every((word) => UNIT.test(word))) {
    throw new Error(`Row ${first.number} looks like a row of units. Delete it.`);
  }
  const [label = "", ...figures] = words(last);
  if (lines.length > 1 && TOTAL.test(label) && figures.length && figures.every((figure) => FIGURE.test(figure))) {
    throw new Error(`Row ${last.number} looks like a row of totals. Delete it, or move it up if it is to be entered.`);
  }
}

function numbersOf({ lines, hasCommas }: Table, column: number, name: string): string[] {
  const texts = lines.map(({ cells, numbers }) => (numbers?.[column] ? "" : (cells[column] ?? "")));
  const written = plainNumbers(texts, hasCommas);
  return lines.map(({ number, cells, numbers }, row) => {
    const value = numbers?.[column] ?? written[row];
    if (value !== undefined) return value;
    const text = (cells[column] as string).trim();
    const ways = `${text.replace(/[.,]/, "")} or ${text.replace(",", ".")}0`;
    throw new Error(`In row ${number}, ${quoted(name)} is ${quoted(text)}, an ambiguous number. Write it as ${ways}.`);
  });
}

/** A date such as 31/01/2024 settles the order for its whole column. */
export function daysOf(lines: Line[], column: number, name: string, chosen?: DateOrder): string[] {
  const where = ({ number, cells }: Line): string =>
    `In row ${number}, ${quoted(name)} is ${quoted(cells[column] ?? "")}`;
  const dates = lines.map((line) => {
    const text = line.days?.[column] ?? line.cells[column] ?? "";
    const { "day-first": dayFirst, "month-first": monthFirst } = readingsOf(text);
    if (isFilled(text) && !dayFirst && !monthFirst) {
      throw new Error(`${where(line)}, which is not a date with a year of four digits. Write it like 2024-01-31.`);
    }
    return { line, dayFirst, monthFirst };
  });
  const onlyDayFirst = dates.find(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const onlyMonthFirst = dates.find(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  if (onlyDayFirst && onlyMonthFirst) {
    const other = `row ${onlyMonthFirst.line.number} has the month first`;
    throw new Error(`${where(onlyDayFirst.line)}, with the day first, but ${other}. Write dates like 2024-01-31.`);
  }
  const order = onlyDayFirst ? "day-first" : onlyMonthFirst ? "month-first" : chosen;
  return dates.map(({ line, dayFirst, monthFirst }) => {
    if (!order && dayFirst !== monthFirst) {
      throw new AmbiguousDate(
        `${where(line)}, an ambiguous date: it could be ${dayFirst} or ${monthFirst}. Write it as one of those.`,
      );
    }
    return (order === "month-first" ? monthFirst : dayFirst) ?? "";
  });
}
