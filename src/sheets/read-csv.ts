import papa from "papaparse";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { MOST_ROWS } from "../schema/file-limits.ts";
import { type Grid, headerAmong, isFilled, LINES_ABOVE_HEADER, type SheetRow, tooManyRows } from "./grid.ts";

// The first of two equally good delimiters wins, so a space that follows every comma counts as part of the delimiter.
const DELIMITERS = [", ", "; ", ",", ";", "\t", "|"];
const SAMPLE_CHARACTERS = 200_000;

const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** `names` are the columns that are expected, which tell the separator better than counting does. */
export function readCsv(bytes: Uint8Array, names: readonly string[]): Grid {
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [best] = DELIMITERS.map((delimiter) => ({ delimiter, ...fitOf(sample, delimiter, names) })).sort(
    (a, b) => b.matches - a.matches || b.split - a.split || a.ragged - b.ragged,
  );
  const lines = parse(text, best?.delimiter ?? ",", (number) => {
    throw new MessageError(msg("sheetQuote", { row: number }));
  });
  return { separator: best?.delimiter.trim(), lines: withoutPadding(lines, headerAmong(lines, names).index) };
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

function decode(bytes: Uint8Array): string {
  const encoding = BYTE_ORDER_MARKS[String(bytes.subarray(0, 2))] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new MessageError(msg("sheetEncoding", { name: encoding.toUpperCase() }), { cause });
  }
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
      if (cells.some(isFilled)) lines.push({ number, cells });
      if (lines.length > MOST_ROWS + LINES_ABOVE_HEADER) throw tooManyRows();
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
  const width = lines[index]?.cells.length ?? 0;
  ragged += lines.slice(index).filter(({ cells }) => cells.length !== width).length;
  // If the whole header is one expected name, the file has one column, even if its values contain a delimiter.
  const whole = width === 1 ? matches > 0 : delimiter.length === 1 || !ragged;
  return { matches, split: Number(whole), ragged };
}
