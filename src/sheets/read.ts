import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { MOST_ROWS } from "../schema/file-limits.ts";
import { headerAmong } from "./find-header.ts";
import { checkSize, type Grid, isFilled, type SheetRow, tooManyRows } from "./grid.ts";
import { distinctHeaders } from "./headers.ts";

/** A sheet's header, and the rows below it. */
export interface SheetTable {
  grid: Grid;
  /** It is 0 if the file has no header. */
  headerRow: number;
  headers: string[];
  lines: SheetRow[];
}

export interface FoundTable extends SheetTable {
  /** How many of the wanted names the header holds. */
  matches: number;
}

export type FoundTables = [FoundTable, ...FoundTable[]];

const ZIP = "80,75,3,4,";
const OLD_OFFICE = "208,207,17,224,161,177,26,225";
const MARKUP = /^\s*<(?:\?xml|!doctype|html|head|meta|style|table)\b/i;

/**
 * The tables of a CSV, xlsx, xls or ods file, those with the most of the wanted column names first. Rejects with a
 * message for the user. The libraries load when a file is first read.
 */
export async function readTables(file: Blob, names: readonly string[]): Promise<FoundTables> {
  checkSize(file.size);
  const grids = await gridsOf(new Uint8Array(await file.arrayBuffer()), names);
  const tables = grids
    .filter(({ lines }) => lines.length)
    .map((grid) => {
      const { index, matches } = headerAmong(grid.lines, names);
      return { ...tableOf(grid, grid.lines[index]?.number ?? 0), matches };
    });
  const [first, ...others] = tables.sort((a, b) => b.matches - a.matches || hasRows(b) - hasRows(a));
  if (!first) throw new MessageError(msg("fileEmpty"));
  return [first, ...others];
}

/** The sheets that fit the wanted names equally well, among which only the user can choose. */
export function rivalsAmong(tables: FoundTables): FoundTable[] {
  return tables.filter((table) => table.matches === tables[0].matches && hasRows(table) === hasRows(tables[0]));
}

const hasRows = ({ lines }: SheetTable): number => Math.min(lines.length, 1);

async function gridsOf(bytes: Uint8Array, names: readonly string[]): Promise<Grid[]> {
  const workbooks = () => import("./read-workbook.ts");
  const signature = String(bytes.subarray(0, 8));
  if (signature === OLD_OFFICE) return (await workbooks()).readXls(bytes);
  if (signature.startsWith(ZIP)) return (await workbooks()).readZipped(bytes);
  const { text, encoding } = (await import("./decode.ts")).decode(bytes);
  const grids = MARKUP.test(text)
    ? (await workbooks()).readMarkup(text)
    : [(await import("./read-csv.ts")).readCsv(text, names)];
  return grids.map((grid) => ({ ...grid, encoding }));
}

/** The table whose header is in this row of the sheet. With row 0, every row is a record. */
export function tableOf(grid: Grid, headerRow: number): SheetTable {
  const cells = headerRow ? grid.lines.find(({ number }) => number === headerRow)?.cells : [];
  if (!cells) throw new MessageError(msg("sheetNoHeader", { row: headerRow }));
  const tidy = (cell = ""): string => cell.trim().toLowerCase();
  const names = cells.map((cell) => tidy(cell));
  const last = cells.findLastIndex(isFilled);
  // Where files were joined or printed, the header comes again.
  const repeats = (line: SheetRow): boolean => last > 0 && names.every((name, at) => tidy(line.cells[at]) === name);
  const lines = grid.lines.filter((line) => line.number > headerRow && !repeats(line));
  if (lines.length > MOST_ROWS) throw tooManyRows();
  // In a workbook a cell can't slip into the next column, so a cell beyond the header just belongs to an unnamed
  // column.
  const reach = lines.reduce((most, line) => Math.max(most, line.cells.findLastIndex(isFilled) + 1), last + 1);
  const length =
    grid.name === undefined ? Math.min(reach, (headerRow ? cells : (lines[0]?.cells ?? [])).length) : reach;
  const headers = Array.from({ length }, (_, column) => cells[column]?.trim() ?? "");
  return { grid, headerRow, headers: headerRow ? headers : distinctHeaders(headers), lines };
}
