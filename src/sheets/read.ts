import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { MOST_ROWS } from "../schema/file-limits.ts";
import { keyOf } from "../schema/routine.ts";
import { checkSize, type Grid, headerAmong, isFilled, type SheetRow, tooManyRows } from "./grid.ts";

/** A sheet's header, and the rows below it. */
export interface SheetTable {
  /** The sheet's name. A text file has none. */
  sheet?: string;
  headerRow: number;
  headers: string[];
  lines: SheetRow[];
  /** How many of the wanted names the header holds. */
  matches: number;
  /** Commas separate the cells. Programs do that only in regions where the decimal mark is a point. */
  hasCommas?: boolean;
}

const ZIP = "80,75,3,4";
const OLD_OFFICE = "208,207,17,224";

/**
 * The tables of a CSV or xlsx file, those with the most of the wanted column names first. Rejects with a message for
 * the user. The libraries load when a file is first read.
 */
export async function readTables(file: Blob, names: readonly string[]): Promise<[SheetTable, ...SheetTable[]]> {
  checkSize(file.size);
  const grids = await gridsOf(new Uint8Array(await file.arrayBuffer()), names);
  const tables = grids.filter(({ lines }) => lines.length).map((grid) => tableOf(grid, names));
  const [first, ...others] = tables.sort((a, b) => b.matches - a.matches || hasRows(b) - hasRows(a));
  if (!first) throw new MessageError(msg("fileEmpty"));
  return [first, ...others];
}

/** The sheets that fit the wanted names equally well, among which only the user can choose. */
export function rivalsAmong(tables: [SheetTable, ...SheetTable[]]): SheetTable[] {
  return tables.filter((table) => table.matches === tables[0].matches && hasRows(table) === hasRows(tables[0]));
}

const hasRows = ({ lines }: SheetTable): number => Math.min(lines.length, 1);

async function gridsOf(bytes: Uint8Array, names: readonly string[]): Promise<Grid[]> {
  const signature = String(bytes.subarray(0, 4));
  if (signature === OLD_OFFICE) {
    throw new MessageError(msg("sheetOld"));
  }
  if (signature === ZIP) return (await import("./read-xlsx.ts")).readXlsx(bytes);
  return [(await import("./read-csv.ts")).readCsv(bytes, names)];
}

function tableOf({ name, separator, lines }: Grid, names: readonly string[]): SheetTable {
  const { index, matches } = headerAmong(lines, names);
  const { cells, number } = lines[index] as SheetRow;
  const header = cells.map(keyOf).join();
  // Where files were joined or printed, the header comes again.
  const repeats = (line: SheetRow): boolean =>
    cells.length > 1 && keyOf(line.cells[0] ?? "") === keyOf(cells[0] ?? "") && line.cells.map(keyOf).join() === header;
  const rows = lines.slice(index + 1).filter((line) => !repeats(line));
  if (rows.length > MOST_ROWS) throw tooManyRows();
  // In a workbook a cell can't slip into the next column, so a cell beyond the header just belongs to an unnamed
  // column.
  const widthOf = (line: SheetRow): number => line.cells.findLastIndex(isFilled) + 1;
  const reach = rows.reduce((most, line) => Math.max(most, widthOf(line)), widthOf({ cells, number }));
  const length = name === undefined ? Math.min(reach, cells.length) : reach;
  const headers = Array.from({ length }, (_, column) => cells[column]?.trim() ?? "");
  return { sheet: name, headerRow: number, headers, lines: rows, matches, hasCommas: separator === "," && length > 1 };
}
