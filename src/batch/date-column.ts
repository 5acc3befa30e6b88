import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import {
  centuryFor,
  DATE_ORDERS,
  type DateOrder,
  type DateReadings,
  monthOf,
  readingsOf,
  splitMoment,
  timeOf,
} from "../sheets/dates.ts";
import { plainText } from "../sheets/escapes.ts";
import type { SheetRow } from "../sheets/grid.ts";
import { AmbiguousValue, type ColumnValues, type MappedColumn, placeOf } from "./notation.ts";

const STANDARD = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?)?$/;

/** A date as a file writes it, and the first line that does so. */
interface WrittenDate {
  line: SheetRow;
  days: DateReadings;
  time?: string;
}

export const holdsDays = ({ parameter: { kind } }: MappedColumn): boolean =>
  kind === "date" || kind === "datetime-local" || kind === "month";

/**
 * Converts a column's dates to the notation of its field. Other text stays, and fails its row. A date such as
 * 31/01/2024 settles the order for its own column, and for the file's other columns unless the user has chosen one.
 */
export function datesOf(
  lines: SheetRow[],
  mapped: MappedColumn,
  all: MappedColumn[],
  chosen?: DateOrder,
): ColumnValues {
  const written = writtenDates(lines, mapped);
  const dates = [...written.values()];
  let orders = ordersOf(dates);
  if (!orders.length) {
    const [dayFirst, monthFirst] = (["month-first", "day-first"] as const).map(
      (order) => (dates.find(({ days }) => !days[order]) as WrittenDate).line,
    ) as [SheetRow, SheetRow];
    throw new MessageError(msg("sheetMixed", { ...placeOf(dayFirst, mapped), other: monthFirst.number }));
  }
  const findOpen = () => dates.find(({ days }) => orders.some((order) => days[order] !== days[orders[0] as DateOrder]));
  if (findOpen()) {
    const others = () => all.filter(holdsDays).flatMap((each) => [...writtenDates(lines, each).values()]);
    const settled = chosen ? [chosen] : ordersOf(others());
    if (orders.some((order) => settled.includes(order))) orders = orders.filter((order) => settled.includes(order));
  }
  const open = findOpen();
  if (open) {
    const [one = "", other = ""] = new Set(orders.map((order) => open.days[order]));
    throw new AmbiguousValue("dateOrder", msg("sheetAmbiguous", { ...placeOf(open.line, mapped), one, other }));
  }

  const { column, parameter } = mapped;
  const order = orders[0] as DateOrder;
  const valueIn = (line: SheetRow): string => {
    const text = textIn(line, column);
    const date = written.get(text);
    const [day, time] = date ? [date.days[order], date.time] : STANDARD.test(text) ? text.split("T") : [];
    if (parameter.kind === "month") return day?.slice(0, 7) ?? monthOf(text) ?? text;
    if (!day || parameter.kind === "date") return day ?? text;
    return time ? `${day}T${time}` : text;
  };
  const values = lines.map(valueIn);
  const short = dates.find(({ line }) => !/\d{4}/.test(textIn(line, column)))?.line;
  return { values, note: short && msg("sheetReadAs", { ...placeOf(short, mapped), value: valueIn(short) }) };
}

/** A time field takes the time of a cell that has a date too. */
export function timeIn(line: SheetRow, column: number): string {
  const text = textIn(line, column);
  return timeOf(text) ?? timeOf(splitMoment(text)[1] ?? "") ?? plainText(line.cells[column] ?? "");
}

const textIn = ({ cells, dates }: SheetRow, column: number): string =>
  dates?.[column] ?? plainText(cells[column] ?? "");

/** The column's dates that are not in the standard notation yet, by their text. */
function writtenDates(lines: SheetRow[], { column, parameter }: MappedColumn): Map<string, WrittenDate> {
  const century = centuryFor(parameter.example);
  const written = new Map<string, WrittenDate>();
  for (const line of lines) {
    const text = textIn(line, column);
    if (!text || STANDARD.test(text) || written.has(text)) continue;
    const [date, clock] = splitMoment(text);
    const [days, time] = [readingsOf(date, century), clock && timeOf(clock)];
    // A time with a zone may fall on another day where the site is.
    if (DATE_ORDERS.some((order) => days[order]) && !!clock === !!time) written.set(text, { line, days, time });
  }
  return written;
}

const ordersOf = (dates: WrittenDate[]): DateOrder[] =>
  DATE_ORDERS.filter((order) => dates.every(({ days }) => days[order]));
