// Reads a file of results, which the user may have edited in any way before giving it to another batch.
import { joined, msg } from "../base/message.ts";
import type { NewRow } from "../schema/batch.ts";
import { keyOf } from "../schema/routine.ts";
import { CELL_FACTS, type SheetRow } from "../sheets/grid.ts";
import type { SheetTable } from "../sheets/read.ts";

type EarlierResult = Pick<NewRow, "status" | "reason">;

const SENT = new Map<string, EarlierResult>([
  ["done", { status: "skipped", reason: msg("sheetSaysDone") }],
  ["unknown", { status: "unknown", reason: joined(msg("sheetSaysSent"), msg("sheetCheck")) }],
]);
const OUR_WORD = /^(done|failed|unknown|not started)$/;
const CORRECTION = /^(|fixed|corrected|retry|redo|again)$/;

export interface GivenTable {
  table: SheetTable;
  /** By row number: the rows of which the file says that they were sent. */
  earlier?: Map<number, EarlierResult>;
}

/**
 * Takes our own columns out of a file of results. Any other table stays as it is. `names` are the headers that the
 * routine reads, which are the user's own.
 */
export function withoutResults(table: SheetTable, names: string[]): GivenTable {
  const { headers, lines } = table;
  const taken = new Set(names.map(keyOf));
  const find = (name: string): number => (taken.has(keyOf(name)) ? -1 : headers.lastIndexOf(name));
  const prefix = find("Tabhand status") < 0 ? "" : "Tabhand ";
  const [status, reason] = [find(`${prefix}status`), find(`${prefix}reason`)];
  if (status < 0) return { table };
  const said = lines.map(({ cells }) => cells[status]?.trim().toLowerCase() ?? "");
  // Many tables have a status of their own, so without our other column every word must be one that we expect.
  const fits = reason >= 0 || said.every((word) => OUR_WORD.test(word) || CORRECTION.test(word));
  if (!prefix && !(fits && said.some((word) => OUR_WORD.test(word) || (reason >= 0 && CORRECTION.test(word)))))
    return { table };

  const earlier = new Map<number, EarlierResult>();
  for (const [index, { number }] of lines.entries()) {
    const result = SENT.get(said[index] as string);
    if (result) earlier.set(number, result);
  }
  const isKept = (_: unknown, column: number): boolean => column !== status && column !== reason;
  const kept = [...headers.keys()].filter(isKept);
  const narrowed = (line: SheetRow): SheetRow => {
    const row = { ...line, cells: line.cells.filter(isKept) };
    for (const name of [...CELL_FACTS, "merged"] as const) {
      const facts = line[name];
      if (facts) Object.assign(row, { [name]: { ...kept.map((column) => facts[column]) } });
    }
    return row;
  };
  return { table: { ...table, headers: headers.filter(isKept), lines: lines.map(narrowed) }, earlier };
}
