// Each function gives the sheets of a workbook that aren't hidden.
import { type ParsingOptions, read, set_cptable, type WorkBook } from "@e965/xlsx";
import { strFromU8, strToU8, type Unzipped, zipSync } from "fflate";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { checkRowCount, type Grid } from "./grid.ts";
import { withMerges } from "./merges.ts";
import { outlineOfOds } from "./ods-outline.ts";
import { orDamaged, unpack } from "./unpack.ts";
import { linesOf } from "./workbook-cells.ts";

const FILLED_ROW = /<\/(?:\w+:)?(?:v|is)>.*?(?:<\/(?:\w+:)?row>|$)/gs;
const HIDDEN_ROW = /<(?:\w+:)?row [^<>]*hidden=["'](?:1|true)/;
const MARKUP_ROW = /<(?:tr|(?:\w+:)?row)[\s>]/gi;
const ODS_MANIFEST = "META-INF/manifest.xml";

/** Reads xlsx and ods. */
export function readZipped(bytes: Uint8Array): Grid[] {
  const parts = unpack(bytes);
  const manifest = parts[ODS_MANIFEST];
  if (manifest) return readOds(parts, strFromU8(manifest));
  if (!parts["xl/workbook.xml"]) throw new MessageError(msg("sheetArchive"));
  let hidesRows = false;
  for (const [name, part] of Object.entries(parts)) {
    const xml = name.startsWith("xl/worksheets/") ? strFromU8(part) : "";
    checkRowCount(xml.match(FILLED_ROW)?.length ?? 0);
    hidesRows ||= HIDDEN_ROW.test(xml);
  }
  // The library reports hidden rows only along with every cell's style, which is slow.
  return gridsOf(open(rezipped(parts), { sheetStubs: true, cellStyles: hidesRows }));
}

export async function readXls(bytes: Uint8Array): Promise<Grid[]> {
  // Before Excel 97, and in many programs' exports, the text is in a code page that the file names.
  set_cptable(await import("@e965/xlsx/dist/cpexcel.full.mjs"));
  return gridsOf(open(bytes));
}

/** Reads a table in HTML or in Excel 2003's XML, which many sites hand out under the name of an xls file. */
export function readMarkup(text: string): Grid[] {
  checkRowCount(text.match(MARKUP_ROW)?.length ?? 0);
  return gridsOf(open(text.trimStart(), { type: "string", raw: true }));
}

function readOds(parts: Unzipped, manifest: string): Grid[] {
  const content = parts["content.xml"];
  if (manifest.includes("encryption-data")) throw new MessageError(msg("sheetPassword"));
  if (!content || !manifest.includes("opendocument.spreadsheet")) throw new MessageError(msg("sheetArchive"));
  const outline = outlineOfOds(strFromU8(content));
  // The library wants a part with styles, which the format lets a file leave out.
  const book = open(rezipped({ "styles.xml": strToU8("<styles/>"), ...parts }));
  book.Workbook = { ...book.Workbook, Sheets: outline.map(({ hidden }) => ({ Hidden: hidden ? 1 : 0 })) };
  for (const [index, name] of book.SheetNames.entries()) {
    const rows: { hidden: boolean }[] = [];
    for (const row of outline[index]?.hiddenRows ?? []) rows[row] = { hidden: true };
    Object.assign(book.Sheets[name] ?? {}, { "!rows": rows });
  }
  return gridsOf(book, true);
}

/** The file is zipped again without compression, so that the library only sees data whose size has been checked. */
function rezipped(parts: Unzipped): Uint8Array {
  return zipSync(parts, { level: 0 });
}

function open(data: Uint8Array | string, options?: ParsingOptions): WorkBook {
  return orDamaged(() => read(data, { dense: true, cellNF: true, cellHTML: false, ...options }));
}

function gridsOf({ SheetNames, Sheets, Workbook }: WorkBook, hasShownText = false): Grid[] {
  const rules = { date1904: !!Workbook?.WBProps?.date1904, hasShownText };
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((name) => ({
    name,
    lines: withMerges(linesOf(Sheets[name], rules), Sheets[name]?.["!merges"] ?? []),
  }));
}
