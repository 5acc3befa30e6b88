// A label alone doesn't make a row of totals, because a customer may be called Total. So the figures are checked too.
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { hasWords } from "../base/text.ts";
import { hasTotalLabel, isSubtotalLabel, isTotalLabel } from "../lexicon/topics/totals.ts";
import { isFilled, type SheetRow } from "../sheets/grid.ts";
import { DECIMAL_MARKS, numberReadings } from "../sheets/numbers.ts";

/** A total may cover the groups of this many subtotals, or else all rows. */
const GROUPS_TRIED = 50;
/** The parts and their total may each have been rounded to cents. */
const ROUNDING = 0.03;

const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && !numberReadings(cell).unit;

/** The sum of each column under each decimal mark, over this many records. */
interface Sums {
  count: number;
  figures: number[];
}

export interface Totals {
  totals: Set<SheetRow>;
  /** The rows that are labelled as totals, but look like records and add nothing up. */
  namesakes: SheetRow[];
}

/** `last` is the last line that is no footer. Throws at a row that may be either a total or a record. */
export function totalsAmong(lines: SheetRow[], last?: SheetRow): Totals {
  const found: Totals = { totals: new Set(), namesakes: [] };
  const sums: Sums = { count: 0, figures: [] };
  let groupStarts: Sums[] = [structuredClone(sums)];
  let unsummed: SheetRow[] = [];
  let previous: SheetRow | undefined;

  /** Most files have no total, so the records are added up only once a row looks like one. */
  function catchUp(): void {
    for (const record of unsummed) {
      for (const [at, figure] of figuresOf(record).entries()) sums.figures[at] = (sums.figures[at] ?? 0) + figure;
    }
    sums.count += unsummed.length;
    unsummed = [];
  }

  function addsUp(line: SheetRow, leastRows: number, mayCount = false): boolean {
    catchUp();
    const figures = figuresOf(line);
    return groupStarts.some((start) => {
      const count = sums.count - start.count;
      const isSum = (figure: number, at: number): boolean =>
        Math.abs((sums.figures[at] ?? 0) - (start.figures[at] ?? 0) - figure) <
        Math.min(ROUNDING, Math.abs(figure) / 1000);
      return count >= leastRows && (figures.some(isSum) || (mayCount && figures.includes(count)));
    });
  }

  function isTotal(line: SheetRow, above: SheetRow): boolean {
    if (line.sums) return true;
    const column = line.cells.findIndex((cell, at) => /\p{L}/u.test(cell) && !line.merged?.[at]);
    const label = line.cells[column];
    if (label === undefined) return line.number >= (last?.number ?? 0) && above.cells.some(isWord) && addsUp(line, 2);
    if (!hasTotalLabel(label)) return false;
    const isBare = isTotalLabel(label);
    if (line.cells.some((cell, at) => at > column && isWord(cell))) return isBare && addsUp(line, 2);
    if (isSubtotalLabel(label)) return true;
    const group = above.cells[column]?.trim();
    const namesGroup = !!group && label.trim() !== group && hasWords(label, group);
    if (addsUp(line, isBare || namesGroup ? 1 : 2, isBare)) return true;
    if (!line.cells.some((cell, at) => at !== column && isFilled(cell))) return false;
    const hasGaps = above.cells.some((cell, at) => isFilled(cell) && !isFilled(line.cells[at] ?? ""));
    if (isBare ? hasGaps || line === last : hasGaps && line === last) {
      throw new MessageError(msg("sheetTotals", { row: line.number }));
    }
    if (isBare) found.namesakes.push(line);
    return false;
  }

  for (const line of lines) {
    if (previous ? isTotal(line, previous) : line.sums || line.cells.some(isSubtotalLabel)) {
      found.totals.add(line);
      catchUp();
      groupStarts = [...groupStarts.slice(0, 1), ...groupStarts.slice(1).slice(-GROUPS_TRIED), structuredClone(sums)];
    } else {
      unsummed.push(line);
      previous = line;
    }
  }
  return found;
}

function figuresOf({ cells, numbers }: SheetRow): number[] {
  const figures: number[] = [];
  for (const [column, cell] of cells.entries()) {
    const exact = numbers?.[column];
    const readings = exact || !/\d/.test(cell) ? {} : numberReadings(cell);
    for (const mark of DECIMAL_MARKS) figures.push(Number(exact ?? readings[mark] ?? 0));
  }
  return figures;
}
