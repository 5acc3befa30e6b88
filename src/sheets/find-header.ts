import { keyOf } from "../schema/routine.ts";
import { isFigure, isFilled, LINES_ABOVE_HEADER, type SheetRow } from "./grid.ts";

const YEAR = /^\s*(19|20)\d\d\s*$/;

/** Gives a key under which "Start date", "start_date" and "StartDate" are equal. */
export function looseKeyOf(name: string): string {
  return keyOf(name).replace(/(?<=\S)[ _-]+(?=\S)/g, "");
}

/** How many of the names the line holds. */
function matchesIn({ cells }: SheetRow, names: readonly string[]): number {
  const keys = new Set(cells.map(looseKeyOf));
  return [...new Set(names.map(looseKeyOf))].filter((key) => keys.has(key)).length;
}

/**
 * Finds the header near the top, by the names that it should hold or else by its shape. The index is -1 where the file
 * begins with a record.
 */
export function headerAmong(lines: SheetRow[], names: readonly string[]): { index: number; matches: number } {
  const top = lines.slice(0, LINES_ABOVE_HEADER);
  const counts = top.map(({ cells }) => cells.filter(isFilled).length);
  const scored = top.map((line, index) => ({ index, matches: matchesIn(line, names), count: counts[index] ?? 0 }));
  const [best] = scored.sort((a, b) => b.matches - a.matches || b.count - a.count);
  // One name alone may be a word in a title or in a record.
  if (best && best.matches >= (new Set(names.map(looseKeyOf)).size > 1 ? 2 : 1)) return best;

  const usual = counts.toSorted((a, b) => a - b)[Math.floor(counts.length * 0.75)] ?? 0;
  const isWide = (index: number): boolean => (counts[index] ?? 0) > usual / 2;
  const isWords = (index: number): boolean => !!top[index]?.cells.every((cell) => !isFigure(cell) || YEAR.test(cell));
  const named = scored.find(({ index, matches }) => matches && isWide(index) && isWords(index));
  if (named) return named;

  // Details of an export, such as "Account, 12345", are narrower than the table.
  const firstFull = counts.findIndex((count) => count >= usual);
  const index = [firstFull - 1, firstFull].find((at) => isWide(at) && isWords(at) && leadsInto(top, at, isWords));
  return index === undefined && best?.matches
    ? best
    : { index: index ?? (isWords(firstFull) ? firstFull : -1), matches: 0 };
}

/** Whether the line stands directly above records, and not above a fuller header as a line of group names does. */
function leadsInto(lines: SheetRow[], index: number, isWords: (index: number) => boolean): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || next?.number !== line.number + 1) return false;
  const hasGaps = next.cells.some((cell, column) => column && isFilled(cell) && !isFilled(line.cells[column] ?? ""));
  return !hasGaps || !isWords(index + 1);
}
