// A file of results is the user's own table with added columns. The user can feed it to another batch.

import { english } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import type { NewRow, Row } from "../schema/batch.ts";
import { keyOf } from "../schema/routine.ts";
import type { SheetTable } from "../sheets/read.ts";
import { FORMULA, type Sheet } from "../sheets/write.ts";

const WORDS = ["done", "failed", "unknown", "not started"];

export type EarlierResult = Pick<NewRow, "status" | "reason">;

export function resultsOf(headers: string[], rows: Pick<Row, "cells" | "status" | "reason" | "extracted">[]): Sheet {
  const names = [...new Set(rows.flatMap(({ extracted = [] }) => extracted.flatMap(Object.keys)))];
  const taken = new Set(headers.map(keyOf));
  const prefix = taken.has("status") || taken.has("reason") ? "Tabhand " : "";
  const added = [`${prefix}status`, `${prefix}reason`, ...names].map((name) => {
    let free = name;
    for (let number = 2; taken.has(keyOf(free)); number++) free = `${name} ${number}`;
    taken.add(keyOf(free));
    return free;
  });
  return {
    headers: [...headers, ...added],
    rows: rows.map(({ cells, status, reason = "", extracted = [] }) => [
      ...headers.map((_, column) => cells[column] ?? ""),
      status === "skipped" ? "done" : status,
      english(reason),
      // Where a row extracted a whole table, each of its columns is a cell of several lines.
      ...names.map((name) =>
        extracted.flatMap((each) => (Object.hasOwn(each, name) ? (each[name] as string) : [])).join("\n"),
      ),
    ]),
  };
}

/**
 * Takes our own two columns out of a file of results, and undoes the apostrophes that kept its cells from being
 * formulas. Any other table stays as it is. `names` are the routine's parameters.
 */
export function withoutResults(table: SheetTable, names: string[]): { table: SheetTable; earlier?: EarlierResult[] } {
  const { headers, lines, sheet } = table;
  const at = headers.findLastIndex((header, column) =>
    /^(Tabhand )?status,(Tabhand )?reason$/.test(`${header},${headers[column + 1]}`),
  );
  const said = lines.map(({ cells }) => cells[at]?.trim().toLowerCase() ?? "");
  const isParameter = names.some((name) => [headers[at], headers[at + 1]].includes(keyOf(name)));
  if (at < 0 || isParameter || !said.every((word) => !word || WORDS.includes(word))) return { table };

  const plain = (cell: string): string =>
    sheet === undefined && cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
  const shifted = <Fact>(byColumn?: Record<number, Fact>): Record<number, Fact> | undefined =>
    byColumn &&
    Object.fromEntries(
      Object.entries(byColumn)
        .filter(([column]) => +column < at || +column > at + 1)
        .map(([column, text]) => [+column < at ? column : +column - 2, text]),
    );
  const rows = lines.map(({ number, cells, days, numbers, faults, merged }) => ({
    number,
    cells: cells.toSpliced(at, 2).map(plain),
    days: shifted(days),
    numbers: shifted(numbers),
    faults: shifted(faults),
    merged: shifted(merged),
  }));
  const earlier = said.map((word): EarlierResult => {
    if (word === "done") return { status: "skipped", reason: msg("sheetSaysDone") };
    if (word !== "unknown") return { status: "not started" };
    return {
      status: "unknown",
      reason: joined(msg("sheetSaysSent"), msg("sheetCheck")),
    };
  });
  return { table: { ...table, headers: headers.toSpliced(at, 2).map(plain), lines: rows }, earlier };
}
