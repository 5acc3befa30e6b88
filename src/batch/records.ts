// Tells a table's records from its other rows, and checks that each record's cells lie in the right columns.
import { MessageError } from "../base/english.ts";
import { joined, type Message, msg } from "../base/message.ts";
import { isReportFooter } from "../lexicon/topics/totals.ts";
import { isFigure, isFilled, quoted, type SheetRow } from "../sheets/grid.ts";
import type { SheetTable } from "../sheets/read.ts";
import { totalsAmong } from "./totals.ts";

const ROWS_LISTED = 12;
const UNIT = /^(\p{Sc}|%|\([^\d()]{1,8}\)|\[[^\d[\]]{1,8}\])$/u;
const BARE_UNIT = /^(-|\p{Ll}{1,3}|[A-Z]{3})$/u;
const SENTENCE = /:|\S+ \S+ \S+ \S/;

/**
 * Leaves out the rows that are no records, and says which those are. `columns` are the ones that the routine reads.
 * Throws, naming the row, at whatever could enter a wrong value.
 */
export function recordsOf(
  table: SheetTable,
  columns: number[],
  withHidden = false,
): { lines: SheetRow[]; notes: Message[] } {
  const tail = table.headers.length > 1 ? tailOf(table.lines) : [];
  const body = tail.length ? table.lines.slice(0, -tail.length) : table.lines;
  const { totals, namesakes } = totalsAmong(table.lines, body.at(-1));
  const footer = new Set(footerAmong(tail, body, totals));
  const leftOut = { sheetLeftHidden: [] as number[], sheetLeftTotals: [] as number[], sheetLeftNotes: [] as number[] };

  function reasonToLeave(line: SheetRow, index: number): keyof typeof leftOut | undefined {
    if (totals.has(line)) return "sheetLeftTotals";
    if (line.hidden && !withHidden) return "sheetLeftHidden";
    if (footer.has(line) || (line.spans && columns.length > 1)) return "sheetLeftNotes";
    if (!index && holdsUnits(line, table.lines[1])) return "sheetLeftNotes";
    checkWidth(table, line, columns);
    if (columns.length && !columns.some((column) => isFilled(line.cells[column] ?? ""))) return "sheetLeftNotes";
    checkMerges(table, line, columns);
    return undefined;
  }

  const lines = table.lines.filter((line, index) => {
    const reason = reasonToLeave(line, index);
    if (reason) leftOut[reason].push(line.number);
    return !reason;
  });
  const notes: Message[] = (Object.keys(leftOut) as (keyof typeof leftOut)[])
    .filter((code) => leftOut[code].length)
    .map((code) => msg(code, { rows: listed(leftOut[code]) }));
  if (!lines.length) throw new MessageError(joined(msg("sheetNoRows", { row: table.headerRow }), ...notes));
  const entered = namesakes.filter(({ hidden }) => withHidden || !hidden).map(({ number }) => number);
  if (entered.length) notes.push(msg("sheetNamesakes", { rows: listed(entered) }));
  return { lines, notes };
}

/** Lists row numbers as "3, 7–9", and ends a long list with how many there are in all. */
export function listed(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  const text = runs.slice(0, ROWS_LISTED).map(([from, to]) => (from === to ? from : `${from}–${to}`));
  return [...text, ...(runs.length > ROWS_LISTED ? [`… (${numbers.length})`] : [])].join(", ");
}

const filledIn = ({ cells }: SheetRow): string[] => cells.filter(isFilled);
const isSigned = (line: SheetRow): boolean => isReportFooter(filledIn(line)[0] ?? "");

/** The last lines, as far as they hold too little to be more than remarks. */
function tailOf(lines: SheetRow[]): SheetRow[] {
  const isRemark = (line: SheetRow): boolean => {
    const [, second, third] = filledIn(line);
    return !second || (!third && isSigned(line) && !/^[\d,]+(\.\d+)?$/.test(second));
  };
  const end = lines.findLastIndex((line) => !isRemark(line));
  return end < 0 ? [] : lines.slice(end + 1);
}

/** A record may have one cell too, so a footer needs more to show for it: its words, or a break above it. */
function footerAmong(tail: SheetRow[], body: SheetRow[], totals: Set<SheetRow>): SheetRow[] {
  if (!tail.length) return [];
  const recordsAreFuller = body.every((line) => line.spans || filledIn(line).length > 1);
  const start = tail.findIndex((line, index) => {
    const above = (tail[index - 1] ?? body.at(-1)) as SheetRow;
    const isSetApart = line.number > above.number + 1 && SENTENCE.test(filledIn(line)[0] ?? "");
    return isSigned(line) || (recordsAreFuller && (totals.has(above) || isSetApart));
  });
  return start < 0 ? [] : tail.slice(start);
}

/** Whether the line has only units such as "(kg)", and nothing above some of the cells of the record below it. */
function holdsUnits({ cells, merged }: SheetRow, below?: SheetRow): boolean {
  const isOwn = (column: number): boolean => isFilled(cells[column] ?? "") && !merged?.[column];
  const isUnit = (text: string, column: number): boolean =>
    UNIT.test(text) || (BARE_UNIT.test(text) && isFigure(below?.cells[column] ?? ""));
  const hasGaps = !!below?.cells.some((cell, column) => isFilled(cell) && !isOwn(column));
  return hasGaps && cells.every((cell, column) => !isOwn(column) || isUnit(cell.trim(), column));
}

function checkWidth({ grid, headers }: SheetTable, { number, cells }: SheetRow, columns: number[]): void {
  if (cells.length > headers.length && cells.slice(headers.length).some(isFilled)) {
    throw new MessageError(msg("sheetLong", { row: number }));
  }
  const lacking = grid.name === undefined ? columns.find((column) => column >= cells.length) : undefined;
  if (lacking !== undefined) {
    throw new MessageError(msg("sheetShort", { row: number, name: quoted(headers[lacking] ?? "") }));
  }
}

function checkMerges({ headerRow }: SheetTable, { number, cells, merged }: SheetRow, columns: number[]): void {
  if (!merged || !columns.length) return;
  if (columns.some((column) => (merged[column] ?? Infinity) <= headerRow)) {
    throw new MessageError(msg("sheetMergedHeader", { row: number }));
  }
  // A row with only merged or empty cells may continue the row above, which would then be entered twice.
  if (columns.every((column) => merged[column] || !isFilled(cells[column] ?? ""))) {
    throw new MessageError(msg("sheetOnlyMerged", { row: number }));
  }
}
