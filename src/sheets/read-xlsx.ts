import { type CellObject, read, SSF, type WorkSheet } from "@e965/xlsx";
import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { MOST_ROWS } from "../schema/file-limits.ts";
import { checkSize, type Grid, isFilled, LINES_ABOVE_HEADER, type SheetRow, tooManyRows } from "./grid.ts";
import { withMerges } from "./merges.ts";

const MOST_COLUMNS = 1000;
const FILLED_ROW = /<\/(?:\w+:)?(?:v|is)>.*?(?:<\/(?:\w+:)?row>|$)/gs;

/** What the library calls the date format that each computer shows in its own way. */
const SYSTEM_DATE = "m/d/yy";

/** The sheets that aren't hidden. */
export function readXlsx(bytes: Uint8Array): Grid[] {
  const parts = unpack(bytes);
  for (const [name, part] of Object.entries(parts)) {
    const rows = name.startsWith("xl/worksheets/") ? strFromU8(part).match(FILLED_ROW) : null;
    if (rows && rows.length > MOST_ROWS + LINES_ABOVE_HEADER) throw tooManyRows();
  }
  // The file is zipped again without compression, so that the library only sees data whose size has been checked.
  const options = { dense: true, cellNF: true, cellHTML: false, sheetStubs: true, WTF: false };
  const { SheetNames, Sheets, Workbook } = orDamaged(() => read(zipSync(parts, { level: 0 }), options));
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((name) => ({
    name,
    lines: withMerges(linesOf(Sheets[name], !!Workbook?.WBProps?.date1904), Sheets[name]?.["!merges"] ?? []),
  }));
}

/** Unpacks each part into no more than its declared size, so that a small file can't fill the memory. */
function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  const measure = ({ originalSize }: { originalSize: number }): boolean => {
    size += originalSize;
    return false;
  };
  orDamaged(() => unzipSync(bytes, { filter: measure }));
  checkSize(size, true);
  const parts = orDamaged(() => unzipSync(bytes));
  if (!parts["xl/workbook.xml"]) throw new MessageError(msg("sheetArchive"));
  return parts;
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new MessageError(msg("sheetDamaged"), { cause });
  }
}

function linesOf(sheet: WorkSheet | undefined, date1904: boolean): SheetRow[] {
  const systemDate = new Intl.DateTimeFormat(undefined, { timeZone: "UTC" });
  return (sheet?.["!data"] ?? []).flatMap((row, index) => {
    const line: SheetRow = { number: index + 1, cells: [] };
    row.forEach((cell, column) => {
      const day = dayOf(cell, date1904);
      const text = day && cell.z === SYSTEM_DATE ? systemDate.format(new Date(day)) : textOf(cell);
      if (!text) return;
      if (column >= MOST_COLUMNS) throw new MessageError(msg("sheetWide", { row: line.number }));
      line.cells[column] = text;
      if (day) line.days = { ...line.days, [column]: day };
      else if (cell.t === "n" && (/\D/.test(text) || Number(text) !== cell.v) && !/[%:]/.test(text)) {
        line.numbers = { ...line.numbers, [column]: String(Number((cell.v as number).toPrecision(15))) };
      }
      if (cell.t === "e") line.faults = { ...line.faults, [column]: "error" };
      if (isUncalculated(cell)) line.faults = { ...line.faults, [column]: "uncalculated" };
    });
    return line.cells.some(isFilled) ? { ...line, cells: Array.from(line.cells, (cell = "") => cell) } : [];
  });
}

function isUncalculated({ f, t, v }: CellObject): boolean {
  return !!f && (t === "z" || v === undefined);
}

function textOf(cell: CellObject): string {
  const { t, v, w, z = "General" } = cell;
  if (isUncalculated(cell)) return `=${cell.f}`;
  if (t === "z") return "";
  // Without a format of its own, a long number is shown as 1.23457E+11, which is not what anyone typed.
  if (t === "n" && z === "General" && Number.isSafeInteger(v)) return String(v);
  // A number's format pads it with spaces, to line it up.
  return t === "n" ? (w ?? String(v)).trim() : (w ?? String(v ?? "")).replace(/\r\n?/g, "\n");
}

function dayOf({ t, v, z }: CellObject, date1904: boolean): string | undefined {
  if (t !== "n" || !z || !SSF.is_date(z) || Number(v) < 1) return undefined;
  const date = SSF.parse_date_code(v, { date1904 });
  return date ? new Date(Date.UTC(date.y, date.m - 1, date.d)).toISOString().slice(0, 10) : undefined;
}
