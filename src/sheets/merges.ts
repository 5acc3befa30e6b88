import type { Range } from "@e965/xlsx";
import { CELL_FACTS, isFilled, type SheetRow } from "./grid.ts";

/**
 * Copies a vertically merged cell into each row that it spans, in the merge's first column. A row with no cells of its
 * own is left out, because it would repeat the row above.
 */
export function withMerges(lines: SheetRow[], merges: Range[]): SheetRow[] {
  if (!merges.length) return lines;
  const across = new Set(merges.filter(({ s, e }) => e.c > s.c).map(({ s }) => `${s.r + 1} ${s.c}`));
  const starts = new Map<number, Range[]>();
  for (const merge of merges.filter(({ s, e }) => e.r > s.r)) {
    const number = merge.s.r + 1;
    if (!starts.get(number)?.push(merge)) starts.set(number, [merge]);
  }
  const open = new Map<number, { top: SheetRow; until: number }>();
  return lines.filter((line) => {
    const first = line.cells.findIndex(isFilled);
    if (first === line.cells.findLastIndex(isFilled) && across.has(`${line.number} ${first}`)) line.spans = true;
    for (const [column, { top, until }] of open) {
      if (line.number > until) open.delete(column);
      else share(top, line, column);
    }
    for (const { s, e } of starts.get(line.number) ?? []) {
      if (line.cells[s.c]) open.set(s.c, { top: line, until: e.r + 1 });
    }
    return line.cells.some((cell, column) => isFilled(cell) && !line.merged?.[column]);
  });
}

function share(top: SheetRow, line: SheetRow, column: number): void {
  while (line.cells.length < column) line.cells.push("");
  line.cells[column] = top.cells[column] as string;
  line.merged = Object.assign(line.merged ?? {}, { [column]: top.number });
  for (const name of CELL_FACTS) {
    const fact = top[name]?.[column];
    if (fact) Object.assign(line, { [name]: Object.assign(line[name] ?? {}, { [column]: fact }) });
    else delete line[name]?.[column];
  }
}
