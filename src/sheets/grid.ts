import { MessageError } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import { keyOf } from "../schema/routine.ts";

export const MOST_BYTES = 50_000_000;

/** How many filled lines are searched for the header. */
export const LINES_ABOVE_HEADER = 50;

/** A row of the file that holds something. */
export interface SheetRow {
  /** The row's number as a spreadsheet program shows it. */
  number: number;
  cells: string[];
  /** By column: the day that a date cell holds, as 2024-01-31. */
  days?: Record<number, string>;
  /** By column: a number cell without its format, where that rounds it or shows more than digits. */
  numbers?: Record<number, string>;
  /** By column: why a cell has no value. It holds an error such as #N/A, or a formula that was never calculated. */
  faults?: Record<number, "error" | "uncalculated">;
  /** By column: the number of the row above whose merged cell this one shares. */
  merged?: Record<number, number>;
}

/** One sheet, as it is shown. */
export interface Grid {
  /** The sheet's name. A text file has none. */
  name?: string;
  /** The character between the cells of a text file. */
  separator?: string;
  lines: SheetRow[];
}

export const isFilled = (cell: string): boolean => /\S/.test(cell);

export function tooManyRows(): Error {
  return new MessageError(joined(msg("sheetRows"), msg("sheetSplit")));
}

export function checkSize(bytes: number, unpacked = false): void {
  if (bytes <= MOST_BYTES) return;
  const cause = unpacked ? msg("sheetUnpacked") : msg("sheetBytes");
  throw new MessageError(joined(cause, msg("sheetSplit")));
}

/** The line near the top that holds the most of these names; among equals, the first with the most words. */
export function headerAmong(lines: SheetRow[], names: readonly string[]): { index: number; matches: number } {
  const wanted = new Set(names.map(keyOf));
  const scored = lines.slice(0, LINES_ABOVE_HEADER).map(({ cells }, index) => ({
    index,
    matches: new Set(cells.map(keyOf).filter((key) => wanted.has(key))).size,
    words: cells.filter((cell) => /\p{L}/u.test(cell)).length,
  }));
  const [best = { index: 0, matches: 0 }] = scored.sort((a, b) => b.matches - a.matches || b.words - a.words);
  return best;
}

/** Quotes a cell's text for use in a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}
