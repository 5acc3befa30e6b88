// Every cell is text, and stays text in a spreadsheet program. The libraries load when a file is first written.
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { distinctHeaders } from "./headers.ts";

export { distinctHeaders };

export const SHEET_FORMATS = ["csv", "xlsx", "json"] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export interface Sheet {
  headers: readonly string[];
  rows: readonly (readonly string[])[];
}

const LONGEST_XLSX_CELL = 32_767;
const WIDEST_COLUMN = 60;
const ROWS_MEASURED = 200;

/** Text that a spreadsheet program would calculate. A signed number is spared, and so is a lone dash. */
export const FORMULA = /^(?![+-][\d.,]*%?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Rejects, with a message for the user, where the format can't hold a cell. */
export function writeSheet(sheet: Sheet, format: SheetFormat): Promise<Blob> {
  return { csv, xlsx, json }[format](sheet);
}

async function csv({ headers, rows }: Sheet): Promise<Blob> {
  const { default: papa } = await import("papaparse");
  // Some programs also split cells at semicolons and tabs, and would skip a line that holds only an empty cell.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell) || (!cell && headers.length === 1);
  const text = papa.unparse([headers, ...rows], { escapeFormulae: FORMULA, quotes });
  // Without a byte-order mark, Excel reads the file in the system's legacy encoding.
  return new Blob(["\ufeff", text, "\r\n"], { type: "text/csv" });
}

async function xlsx({ headers, rows }: Sheet): Promise<Blob> {
  const { utils, write } = await import("@e965/xlsx");
  const lines = [headers, ...rows];
  const cells = lines.map((line, row) =>
    line.map((text, column) => {
      // The format reads _x0041_ as "A", unless its underscore is itself escaped.
      const v = text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
      if (v.length <= LONGEST_XLSX_CELL) return text ? { t: "s", v, z: "@" } : undefined;
      const where = utils.encode_cell({ r: row, c: column });
      throw new MessageError(msg("cellLong", { cell: where }));
    }),
  );
  const sheet = utils.aoa_to_sheet(cells, { dense: true });
  sheet["!cols"] = headers.map((_, column) => {
    const lengths = lines.slice(0, ROWS_MEASURED).map((line) => line[column]?.length ?? 0);
    return { wch: Math.min(Math.max(...lengths) + 2, WIDEST_COLUMN) };
  });
  const bytes = write(utils.book_new(sheet, "Sheet1"), { type: "array", bookSST: true, compression: true });
  return new Blob([bytes], { type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" });
}

async function json({ headers, rows }: Sheet): Promise<Blob> {
  const keys = distinctHeaders(headers);
  const lines = rows.map((row) => JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, row[at] ?? ""]))));
  return new Blob([`[\n${lines.join(",\n")}\n]\n`], { type: "application/json" });
}
