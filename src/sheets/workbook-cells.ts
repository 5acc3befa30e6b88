// Turns the library's cells into rows of text as a spreadsheet program shows it, with what that text leaves out.
import { type CellObject, SSF, utils, type WorkSheet } from "@e965/xlsx";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import {
  checkRowCount,
  checkSize,
  isFilled,
  LAST_COLUMN,
  LAST_ROW,
  MOST_COLUMNS,
  type SheetRow,
  tooManyRows,
} from "./grid.ts";

/** What the library calls the date format that each computer shows in its own way. */
const SYSTEM_DATE = "m/d/yy";
const UNFORMATTED = /^(general|@)$/i;
const COLUMN_SUM = /^(?:SUM|SUBTOTAL|AVERAGE)\((?:\d+[,;])?\$?([A-Z]+)\$?\d+:\$?\1\$?\d+\)$/;
/** The last row of an Excel table names its columns, as in SUBTOTAL(109,Sales[Amount]). */
const TABLE_SUM = /^SUBTOTAL\(\d+,[^,()[]*\[[^@#[\]]+\]\)$/;

const DAY_SECONDS = 86_400;
/** The number of 1 January 1970 in each of the two date systems. */
const EPOCH = { 1900: 25_569, 1904: 24_107 };
/** Smaller numbers are times and durations, and 1900 has a 29 February that never was. */
const FIRST_DAY = 61;
const LAST_DAY = 2_958_465;

export interface CellRules {
  date1904: boolean;
  /** The file holds each cell's text as its program showed it, so the library did not have to format it. */
  hasShownText: boolean;
}

export function linesOf(sheet: WorkSheet | undefined, rules: CellRules): SheetRow[] {
  const { format } = new Intl.DateTimeFormat(undefined, { timeZone: "UTC" });
  const systemDate = memoized((day) => format(new Date(day)));
  const isDateFormat = memoized((code) => SSF.is_date(code) && !/\[(h+|m+|s+)\]/i.test(code));

  function addNumber(line: SheetRow, column: number, { v, w, z = "General" }: CellObject): void {
    const value = v as number;
    // A number's format pads it with spaces, to line it up.
    const shown = (w ?? String(v)).trim();
    const moment = isDateFormat(String(z)) ? momentOf(value, shown, rules.date1904) : undefined;
    let text = shown;
    if (moment) {
      record(line, "dates", column, moment);
      if (z === SYSTEM_DATE && !rules.hasShownText) text = systemDate(moment.slice(0, 10));
    } else {
      if (!rules.hasShownText && UNFORMATTED.test(String(z)) && Math.abs(value) <= Number.MAX_SAFE_INTEGER) {
        // Without a format of its own, a number is cut to fit its column, which is not what anyone typed.
        text = inFull(value);
        if (text !== shown && !(z === "General" && Number.isInteger(value))) record(line, "clipped", column, shown);
      }
      if ((/\D/.test(text) || Number(text) !== value) && !text.includes(":")) {
        record(line, "numbers", column, inFull(isPercentage(value, text) ? value * 100 : value));
      }
    }
    line.cells[column] = text;
  }

  const lines: SheetRow[] = [];
  let size = 0;
  if ((sheet?.["!data"]?.length ?? 0) > LAST_ROW) throw tooManyRows();
  sheet?.["!data"]?.forEach((row, index) => {
    const line: SheetRow = { number: index + 1, cells: [] };
    if (row.length > LAST_COLUMN) throw new MessageError(msg("sheetWide", { row: line.number }));
    row.forEach((cell, column) => {
      const { t, v, w, f } = cell;
      const isUncalculated = !!f && (t === "z" || (v === undefined && !w));
      if (!isUncalculated && (t === "z" || v === "")) return;
      if (column >= MOST_COLUMNS) throw new MessageError(msg("sheetWide", { row: line.number }));
      while (line.cells.length < column) line.cells.push("");
      if (isUncalculated) line.cells[column] = `=${f}`;
      else if (t === "n") addNumber(line, column, cell);
      else line.cells[column] = (w ?? String(v ?? "")).replace(/\r\n?/g, "\n");
      if (isUncalculated || t === "e") record(line, "faults", column, isUncalculated ? "uncalculated" : "error");
      if (f && (COLUMN_SUM.exec(f)?.[1] === utils.encode_col(column) || TABLE_SUM.test(f))) line.sums = true;
      size += (line.cells[column] as string).length;
    });
    if (sheet["!rows"]?.[index]?.hidden) line.hidden = true;
    if (line.cells.some(isFilled)) checkRowCount(lines.push(line));
    // A workbook stores each text once, however many cells hold it.
    checkSize(size, true);
  });
  return lines;
}

type Facts = Required<Pick<SheetRow, "dates" | "numbers" | "clipped" | "faults">>;

function record<Name extends keyof Facts>(line: SheetRow, name: Name, column: number, fact: Facts[Name][number]): void {
  line[name] ??= {};
  (line[name] as Facts[Name])[column] = fact;
}

function memoized<Result>(work: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, Result>();
  return (key) => known.get(key) ?? (known.set(key, work(key)).get(key) as Result);
}

/** A spreadsheet keeps 15 digits. What follows them is the noise of binary arithmetic. */
function inFull(value: number): string {
  const text = String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(15)));
  return text.includes("e-") ? value.toLocaleString("en", { maximumSignificantDigits: 15 }) : text;
}

/** A cell that shows 15% holds 0.15, unless its format merely writes the sign after the number 15. */
function isPercentage(value: number, shown: string): boolean {
  if (!shown.includes("%")) return false;
  const figure = Number(shown.replace(",", ".").replace(/[^\d.]/g, ""));
  const shows = (number: number): boolean => Math.abs(Math.abs(number) - figure) <= 0.5;
  return shows(value * 100) || !shows(value);
}

/** A date cell's day, with its time if it has one. Seconds count only where they are shown. */
function momentOf(value: number, shown: string, date1904: boolean): string | undefined {
  if (!(value >= (date1904 ? 1 : FIRST_DAY) && value <= LAST_DAY)) return undefined;
  const day = Math.floor(value + 1e-9);
  const seconds = Math.min(Math.round((value - day) * DAY_SECONDS), DAY_SECONDS - 1);
  const text = new Date(((day - EPOCH[date1904 ? 1904 : 1900]) * DAY_SECONDS + seconds) * 1000).toISOString();
  if (!seconds && !/\d:\d\d/.test(shown)) return text.slice(0, 10);
  return text.slice(0, seconds % 60 && /:\d\d:\d\d/.test(shown) ? 19 : 16);
}
