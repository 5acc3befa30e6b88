// A loop's list on the page: its records, and the way to the page that shows one of them.

import { joined, msg } from "../../base/message.ts";
import { keyOf } from "../../base/text.ts";
import type { RowCursor } from "../../protocol/tables.ts";
import type { Place } from "../../schema/place.ts";
import type { StepOf } from "../../schema/routine.ts";
import type { Part } from "../../schema/table.ts";
import { loadParts } from "../../tables/assemble.ts";
import { foldBanners } from "../../tables/banners.ts";
import { namesOf } from "../../tables/columns.ts";
import { TableFinder } from "../../tables/finder.ts";
import { redactPart } from "../../tables/redact.ts";
import { shortfallOf } from "../../tables/report.ts";
import { type ReplayContext, StepFailure } from "./context.ts";

const MOST_RECORDS = 2000;

type Each = StepOf<"each">;

const columnIn = ({ columns }: Part, header: string): number =>
  namesOf(columns).findIndex((name) => keyOf(name) === keyOf(header));

/** The key of each row of the table that was just gathered. A list that may lack rows is refused. */
export async function recordsGathered({ run }: ReplayContext, { key }: Each): Promise<string[]> {
  const table = run.state.tables.at(-1);
  if (!table) throw new StepFailure(undefined, msg("stepCutShort"));
  const shortfall = shortfallOf(table);
  if (shortfall) throw new StepFailure("stopped", joined(msg("listPartial", { rows: table.rows }), shortfall));
  if (table.rows > MOST_RECORDS) throw new StepFailure("stopped", msg("loopLong", { count: MOST_RECORDS }));
  const whole = foldBanners(await loadParts(table.parts, (id) => run.journal.file(id)));
  const column = columnIn(whole, key);
  if (column < 0 && whole.rows.length) throw new StepFailure("stopped", msg("listLacksKey", { name: key }));
  return whole.rows.filter((row) => row.some(Boolean)).map((row) => row[column]?.trim() ?? "");
}

export interface ListPage {
  /** The record's rows there, by their headers. */
  rows: Record<string, string>[];
  /** It changes when the page is turned. */
  print: string;
}

/** Looks for a record on the page of the list that is open, scrolling it into the document. Undefined without a list. */
export async function lookInList({ run }: ReplayContext, step: Each, record: string): Promise<ListPage | undefined> {
  const finder = new TableFinder(run, step.list);
  const { tables } = run.computer;
  let chunk = await finder.with((table) => tables.rows(table));
  if (!chunk) return undefined;
  const seen = new Set<string>();
  for (let isFromTop = false; chunk; ) {
    const part = redactPart(chunk, run.redactor);
    const keys = part.rows.map((row) => row[columnIn(part, step.key)]?.trim() ?? "");
    const rows = part.rows.filter((_, at) => keys[at] === record);
    const named = rows.map((row) => Object.fromEntries(namesOf(part.columns).map((name, at) => [name, row[at] ?? ""])));
    if (rows.length) return { rows: named, print: record };
    const isNew = keys.some((key) => !seen.has(key));
    for (const key of keys) seen.add(key);
    // A long list may draw only the rows that are in view.
    const goal = isFromTop ? "onward" : "start";
    const hasMoved = chunk.more || (await finder.with((table) => tables.scroll(table, goal)));
    if ((isFromTop && !hasMoved && !isNew) || seen.size > MOST_RECORDS) break;
    const cursor: RowCursor | undefined = isFromTop || chunk.more ? chunk.cursor : undefined;
    isFromTop ||= !chunk.more;
    chunk = await finder.with((table) => tables.rows(table, cursor));
  }
  return { rows: [], print: `${seen.size} ${[...seen].at(0)} ${[...seen].at(-1)}` };
}

/** A list of cards has no cells in the page, but the loop over it knows their fields by the names of its columns. */
export async function cellOfRecord(context: ReplayContext, { column, record }: Place): Promise<string[]> {
  const { pass } = context.progress.flow;
  if (!pass || column === undefined || record !== pass.record) return [];
  const { rows = [] } = (await lookInList(context, context.steps[pass.start] as Each, record)) ?? {};
  return rows.flatMap((row) =>
    Object.entries(row).flatMap(([name, cell]) => (keyOf(name) === keyOf(column) ? cell : [])),
  );
}
