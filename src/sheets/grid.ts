import { MessageError } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import { MOST_ROWS } from "../schema/file-limits.ts";

export const MOST_BYTES = 50_000_000;
export const MOST_COLUMNS = 1000;

/** No spreadsheet program has a row or a column beyond these. Stepping over the empty ones up to there takes long. */
export const LAST_ROW = 2 ** 24;
export const LAST_COLUMN = 2 ** 14;

/** How many filled lines are searched for the header. */
export const LINES_ABOVE_HEADER = 50;

/** A row of the file that holds something. */
export interface SheetRow {
  /** The row's number as a spreadsheet program shows it. */
  number: number;
  cells: string[];
  /** By column: what a date cell holds, as 2024-01-31 or 2024-01-31T14:30. */
  dates?: Record<number, string>;
  /** By column: a number cell without its format, where that rounds it or shows more than digits. 15% is 15. */
  numbers?: Record<number, string>;
  /** By column: a long fraction as a narrow column shows it, where `cells` has it in full. */
  clipped?: Record<number, string>;
  /** By column: why a cell has no value. It holds an error such as #N/A, or a formula that was never calculated. */
  faults?: Record<number, "error" | "uncalculated">;
  /** By column: the number of the row above whose merged cell this one shares. */
  merged?: Record<number, number>;
  /** A filter or the user has hidden the row. */
  hidden?: boolean;
  /** One of its cells has a formula that adds up a range of its own column. */
  sums?: boolean;
  /** Its one cell is merged across several columns, as a heading is. */
  spans?: boolean;
}

/** The properties of a row that hold something for some of its columns. */
export const CELL_FACTS = ["dates", "numbers", "clipped", "faults"] as const;

/** One sheet, as it is shown. */
export interface Grid {
  /** The sheet's name. A text file has none. */
  name?: string;
  /** The character between the cells of a text file. */
  separator?: string;
  /** The encoding in which a text file was read. */
  encoding?: string;
  lines: SheetRow[];
}

export const isFilled = (cell: string): boolean => /\S/.test(cell);

/** Whether a cell holds digits and no word, as a number, an amount or a date does. */
export const isFigure = (cell: string): boolean => /\d/.test(cell) && !/\p{L}/u.test(cell);

// Excel's errors in English, Dutch, German, French, Spanish and Portuguese, LibreOffice's, and a column that was too narrow.
const ERROR_VALUE =
  /^(?:#(?:N\/[ABD]|NV|¿?(?:NAME|NAAM|NOM|NOMBRE|NOME)\?|¡?(?:DIV\/0|DEEL\/0|REF|VERW|BEZUG|VALUE|WAARDE|WERT|VALEUR|VALOR|N[UÚ]M|GETAL|ZAHL|NULL|SPILL|CALC|ERROR)!|#{4,})|Err:5\d\d)$/;

/** Whether a text is what a spreadsheet program shows in place of a value, such as #N/A. */
export const isErrorValue = (text: string): boolean => ERROR_VALUE.test(text);

/** Stops the reading of a sheet that has too many rows, wherever its header may turn out to be. */
export function checkRowCount(filledRows: number): void {
  if (filledRows > MOST_ROWS + LINES_ABOVE_HEADER) throw tooManyRows();
}

export function tooManyRows(): Error {
  return new MessageError(joined(msg("sheetRows"), msg("sheetSplit")));
}

export function checkSize(bytes: number, unpacked = false): void {
  if (bytes <= MOST_BYTES) return;
  const cause = unpacked ? msg("sheetUnpacked") : msg("sheetBytes");
  throw new MessageError(joined(cause, msg("sheetSplit")));
}

/** Quotes a cell's text for use in a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}
