// A file of results is the user's own table with added columns. The user can feed it to another batch.

import { english } from "../base/english.ts";
import { wasOnlyTried } from "../routines/only-tried.ts";
import type { Row } from "../schema/batch.ts";
import { keyOf } from "../schema/routine.ts";
import type { Sheet } from "../sheets/write.ts";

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
      status === "skipped" ? "done" : wasOnlyTried(reason) ? "not started" : status,
      english(reason),
      // Where a row extracted a whole table, each of its columns is a cell of several lines.
      ...names.map((name) =>
        extracted.flatMap((each) => (Object.hasOwn(each, name) ? (each[name] as string) : [])).join("\n"),
      ),
    ]),
  };
}
