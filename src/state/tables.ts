import type { EntryOf } from "../schema/log.ts";
import type { Table } from "../schema/table.ts";
import type { RunState } from "./state.ts";

export const TABLE_REDUCERS = {
  extracting({ tables, open: [current] }: RunState, { recipe, append, twin }: EntryOf<"extracting">): void {
    const before = append ? tables.pop() : undefined;
    const table: Table = { parts: [], rows: 0, characters: 0, gaps: [], ...before, recipe, stop: undefined };
    if (before) table.leftShort = isShort(before);
    if (before?.recipe.columns && !recipe.columns) table.recipe = { ...recipe, columns: before.recipe.columns };
    const extraction = {
      table: tables.push(table) - 1,
      twin,
      earlierParts: table.parts.length,
      pages: [],
      read: false,
    };
    // The approval was only for starting the extraction. Each click on the pager is judged by itself.
    if (current) Object.assign(current, { extraction, approved: undefined });
  },
  gathered({ tables, open: [current] }: RunState, entry: EntryOf<"gathered">): void {
    const { part, page, gaps = [], declared, anew, next, headers, stop } = entry;
    const table = tables.at(-1);
    if (!table) return;
    if (anew) beginList(table, declared);
    if (part) table.parts.push(part.id);
    table.rows += part?.rows ?? 0;
    table.characters += part?.characters ?? 0;
    table.gaps = [...new Set([...table.gaps, ...gaps])];
    if (declared !== undefined) table.declared = (table.rowsBefore ?? 0) + declared;
    table.stop = stop;
    if (next) table.recipe = { ...table.recipe, next };
    if (headers) table.recipe = { ...table.recipe, headers };
    if (!current?.extraction) return;
    if (page !== undefined) current.extraction.pages.push(page);
    current.extraction.read ||= page !== undefined;
    // If the call is cut off here, this note is all that the model learns of it.
    if (!current.halted)
      current.notes = stop ? [] : [`The user has the ${table.rows} rows read so far; append goes on.`];
  },
  arranged({ tables }: RunState, { table: index, columns }: EntryOf<"arranged">): void {
    const table = tables[index];
    if (!table) return;
    table.recipe = { ...table.recipe, columns };
    table.gaps = table.gaps.filter((gap) => gap !== "absent");
  },
};

function isShort({ stop, rows, declared = 0 }: Table): boolean {
  return stop !== "enough" && (stop !== "end" || declared > rows);
}

/** The new list replaces the table's stop reason and count, so rows that the old list lacks are recorded as a gap. */
function beginList(table: Table, declared?: number): void {
  // If the page declares the same total, this is taken for the same list, whose pager doesn't show its position.
  if (declared !== undefined && (table.rowsBefore ?? 0) + declared === table.declared) return;
  if (table.leftShort) table.gaps = [...table.gaps, "unfinished"];
  Object.assign(table, { rowsBefore: table.rows, declared: undefined });
}
