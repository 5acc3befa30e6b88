// In an ods file, one attribute repeats a row, a cell or a space any number of times, and the library obeys it without
// limit. The library also ignores what is hidden. So the file's tags are scanned here, before the library gets it.
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { checkRowCount, checkSize, LAST_ROW, MOST_COLUMNS, tooManyRows } from "./grid.ts";

const TAG = /<(\/?)(?:[\w.-]+:)?(table|table-row|table-cell|p|s|style|table-properties)(?=[\s/>])([^<>]*)>/g;
/** A repeated cell counts as the bytes that its tags would take at least. */
const CELL_BYTES = 20;

export interface OdsSheet {
  hidden: boolean;
  /** The indexes of the filled rows that are hidden. */
  hiddenRows: number[];
}

const attribute = (name: string): ((tag: string) => string | undefined) => {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`);
  return (tag) => pattern.exec(tag)?.[1];
};
const counter = (name: string): ((tag: string) => number) => {
  const read = attribute(name);
  return (tag) => Math.max(Number(read(tag)) || Number.parseInt(read(tag) ?? "", 10) || 1, 1);
};
const [nameIn, styleIn] = [attribute("name"), attribute("style-name")];
const [displayIn, visibilityIn] = [attribute("display"), attribute("visibility")];
const [rowsIn, columnsIn, spacesIn] = [
  counter("number-rows-repeated"),
  counter("number-columns-repeated"),
  counter("c"),
];

/** Tells what is hidden in each sheet. Throws if the sheets are past a limit once their repeats are written out. */
export function outlineOfOds(content: string): OdsSheet[] {
  const sheets: OdsSheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let [size, index, filledRows] = [0, 0, 0];
  let row = { repeats: 1, hidden: false, cells: 0 };
  let cell = { repeats: 1, start: 0, spaces: 0, filled: false };
  for (const { 0: whole, 1: closes, 2: name, 3: tag = "", index: at } of content.matchAll(TAG)) {
    const opens = !closes && !tag.endsWith("/");
    if (name === "table-cell" && opens) {
      const repeats = tag.includes("repeated") ? columnsIn(tag) : 1;
      cell = { repeats, start: at + whole.length, spaces: 0, filled: tag.includes("value-type") };
    } else if (name === "table-cell" && closes && cell.filled) {
      row.cells += cell.repeats;
      if (row.cells > MOST_COLUMNS) throw new MessageError(msg("sheetWide", { row: index + 1 }));
      if (index > LAST_ROW) throw tooManyRows();
      checkRowCount(filledRows + row.repeats);
      size += row.repeats * cell.repeats * Math.max(at - cell.start + cell.spaces, CELL_BYTES);
      checkSize(size, true);
    } else if (name === "p") cell.filled = true;
    else if (name === "s") {
      cell.spaces += spacesIn(tag);
      size += spacesIn(tag);
      checkSize(size, true);
    } else if (name === "table-row" && opens) {
      row = { repeats: rowsIn(tag), hidden: (visibilityIn(tag) ?? "visible") !== "visible", cells: 0 };
    } else if (name === "table-row" && closes) {
      if (row.cells) filledRows += row.repeats;
      if (row.cells && row.hidden) for (let n = 0; n < row.repeats; n++) sheets.at(-1)?.hiddenRows.push(index + n);
      index += row.repeats;
    } else if (name === "table" && opens) {
      sheets.push({ hidden: hiddenStyles.has(styleIn(tag) ?? ""), hiddenRows: [] });
      [index, filledRows] = [0, 0];
    } else if (name === "style") style = nameIn(tag);
    else if (name === "table-properties" && displayIn(tag) === "false") hiddenStyles.add(style);
  }
  return sheets;
}
