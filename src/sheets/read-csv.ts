import papa from "papaparse";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { headerAmong } from "./find-header.ts";
import { checkRowCount, type Grid, isFilled, type SheetRow } from "./grid.ts";

// The first of two equally good delimiters wins, so a space that follows every comma counts as part of the delimiter.
const DELIMITERS = [", ", "; ", ",", ";", "\t", "|"];
const SAMPLE_CHARACTERS = 50_000;

/** `names` are the columns that are expected, which tell the separator better than counting does. */
export function readCsv(content: string, names: readonly string[]): Grid {
  const text = content.replace(/\r\n?/g, "\n");
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [best] = DELIMITERS.map((delimiter) => ({ delimiter, ...fitOf(sample, delimiter, names) })).sort(
    (a, b) => b.matches - a.matches || b.split - a.split || a.ragged - b.ragged,
  );
  const lines = parse(text, best?.delimiter ?? ",", (number) => {
    throw new MessageError(msg("sheetQuote", { row: number }));
  });
  return { separator: best?.delimiter[0], lines: withoutPadding(lines, Math.max(headerAmong(lines, names).index, 0)) };
}

/**
 * Some files have a space after each separator, except before a quotation mark. The header shows whether this file
 * does.
 */
function withoutPadding(lines: SheetRow[], header: number): SheetRow[] {
  const isPadded = (cell: string, column: number): boolean => !column || !cell || /^ |[,;"\n]/.test(cell);
  const names = lines[header]?.cells.slice(1) ?? [];
  if (!names.every((name) => /^ \S/.test(name)) || !lines.slice(header).every(({ cells }) => cells.every(isPadded)))
    return lines;
  return lines.map(({ number, cells }) => ({
    number,
    cells: cells.map((cell, column) => (column ? cell.replace(/^ /, "") : cell)),
  }));
}

function parse(text: string, delimiter: string, onBadQuotes: (row: number) => void): SheetRow[] {
  const lines: SheetRow[] = [];
  let number = 0;
  papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text before the first row can be counted.
    fastMode: false,
    step({ data: cells, errors }) {
      number++;
      if (errors.length) onBadQuotes(number);
      // The parser's array has room for many more cells than a row has, so a copy takes less memory.
      if (cells.some(isFilled)) checkRowCount(lines.push({ number, cells: cells.slice() }));
    },
  });
  return lines;
}

function fitOf(
  sample: string,
  delimiter: string,
  names: readonly string[],
): Record<"matches" | "split" | "ragged", number> {
  let ragged = 0;
  const lines = parse(sample, delimiter, () => ragged++);
  const { index, matches } = headerAmong(lines, names);
  const table = lines.slice(Math.max(index, 0));
  const width = table[0]?.cells.length ?? 0;
  ragged += table.filter(({ cells }) => cells.length !== width).length;
  // If the whole header is one expected name, the file has one column, even if its values contain a delimiter.
  const whole = width === 1 ? matches > 0 : delimiter.length === 1 || !ragged;
  return { matches, split: Number(whole), ragged };
}
