// Stores a file's rows as a batch. The full tab and the command both use this, and each passes its own function for
// messages to the background.
import type { CommandName, CommandParams, CommandResult } from "../protocol/commands/index.ts";
import type { NewBatch, NewRow, Row } from "../schema/batch.ts";
import { type FileRows, rowKeysFor } from "./row-keys.ts";

/** This many rows go in one message to the background. */
const ROWS_AT_ONCE = 1000;
const CHARACTERS_AT_ONCE = 2_000_000;

export type Send = <Name extends CommandName>(name: Name, params: CommandParams<Name>) => Promise<CommandResult<Name>>;

/** Returns the batch's id. Nothing is run yet. */
export async function storeBatch(
  send: Send,
  batch: Pick<NewBatch, "routine" | "url" | "file">,
  file: FileRows,
): Promise<string> {
  const {
    rows,
    table: { headers },
  } = file;
  const outline = await send("ledgerOutline", { routineId: batch.routine.id });
  const { schemes, prefixes, keysAt } = await rowKeysFor(batch.routine, file, outline);
  await send("addToLedger", { routineId: batch.routine.id, schemes, entries: [] });
  const columns = file.sources.map((source) => ("column" in source ? source.column : null));
  const batchId = await send("createBatch", { ...batch, headers, columns, prefixes, total: rows.length });
  let [chunk, size] = [[] as NewRow[], 0];
  for (const [index, row] of rows.entries()) {
    chunk.push({ ...row, ...keysAt(index) });
    size += row.cells.join().length;
    if (chunk.length < ROWS_AT_ONCE && size < CHARACTERS_AT_ONCE && row !== rows.at(-1)) continue;
    await send("addRows", { batchId, rows: chunk });
    [chunk, size] = [[], 0];
  }
  return batchId;
}

/** The stored rows from one index up to another. */
export async function fetchRows(send: Send, batchId: string, from: number, to: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (let at = from; at < to; at += ROWS_AT_ONCE) {
    rows.push(...(await send("batchRows", { batchId, from: at, limit: Math.min(ROWS_AT_ONCE, to - at) })));
  }
  return rows;
}
