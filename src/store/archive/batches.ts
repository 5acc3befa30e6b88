// Batches and the ledger in an export. A file may say that a row was sent, but never that it may be sent again.

import { mapText } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { HIDDEN } from "../../gate/secrets/in-routines.ts";
import type { Redactor } from "../../gate/secrets/redactor.ts";
import { type Batch, type LedgerEntry, NewBatch, NewRow, NO_ROWS, type Row, RowStatus } from "../../schema/batch.ts";
import type { KeyScheme } from "../../schema/key-scheme.ts";
import type { Database } from "../database.ts";
import { Id, Time } from "./format.ts";

const extracted = z.array(z.record(z.string(), z.string())).optional();

/** An exported batch leaves out what the user allowed in the other browser: approvals, start options and resending. */
export const ArchivedBatch = NewBatch.extend({
  id: Id,
  createdAt: Time,
  rows: z.array(NewRow.extend({ status: RowStatus, extracted, stamp: z.string().optional() })),
});
export type ArchivedBatch = z.infer<typeof ArchivedBatch>;

export const ArchivedLedgerEntry = z.object({
  routineId: Id,
  key: z.string(),
  state: z.enum(["sent", "done"]),
  stamp: z.string(),
  at: Time,
  extracted,
});
export type ArchivedLedgerEntry = z.infer<typeof ArchivedLedgerEntry>;

export interface ImportedBatch {
  batch: Batch;
  rows: Row[];
}

/** Yields one batch at a time, because each can have many rows. */
export async function* archivedBatches(database: Database): AsyncGenerator<ArchivedBatch, void> {
  for (const id of await database.getAllKeys("batches")) {
    const transaction = database.transaction(["batches", "rows"]);
    const [batch, rows] = await Promise.all([
      transaction.objectStore("batches").get(id),
      transaction.objectStore("rows").getAll(IDBKeyRange.bound([id], [id, []])),
    ]);
    // Parsing leaves out every field that the format lacks.
    if (batch) yield ArchivedBatch.parse({ ...batch, rows });
  }
}

export async function archivedLedger(database: Database, redactor: Redactor): Promise<ArchivedLedgerEntry[]> {
  const { store } = database.transaction("ledger");
  const [keys, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map(([routineId, key], index) => {
    const { reason: _reason, passes: _passes, ...entry } = entries[index] as LedgerEntry;
    // A loop that is under way can go on only in this profile. In another, its row is unknown.
    const state = entry.state === "done" ? "done" : "sent";
    return { routineId, key, ...entry, state, extracted: entry.extracted?.map((each) => redactValues(each, redactor)) };
  });
}

/** With the salt and a row's other values, a reader could test guesses at its password or card number. */
export async function archivedSchemes(database: Database, redactor: Redactor): Promise<KeyScheme[]> {
  return (await database.getAll("keySchemes")).map((scheme) => ({
    ...scheme,
    salt: scheme.secret && scheme.salt ? undefined : scheme.salt,
    fields: scheme.fields.map((field) => ({ ...field, place: field.place && redactor.text(field.place) })),
  }));
}

/** Keys and stamps stay as they are: a short secret could match one by chance, and the ledger would lose that row. */
export function redactBatch(batch: ArchivedBatch, redactor: Redactor): ArchivedBatch {
  const redact = (text: string): string => redactor.text(text);
  const rows = batch.rows.map((row) => ({
    ...row,
    cells: row.cells.map(redact),
    values: row.values.map((value) => hideIfSecret(value, redactor)),
    reason: row.reason && mapText(row.reason, redact),
    extracted: row.extracted?.map((each) => redactValues(each, redactor)),
  }));
  return { ...batch, file: redact(batch.file), headers: batch.headers.map(redact), rows };
}

/** A replay would enter a placeholder as it stands, but it refuses `HIDDEN` and asks for the value. */
export function hideIfSecret(value: string, redactor: Redactor): string {
  return redactor.holds(value) ? HIDDEN : value;
}

function redactValues(values: Record<string, string>, redactor: Redactor): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, redactor.text(value)]));
}

/** Prepares a batch for import. The batch is not running, so only the user can start it. */
export function prepareBatch({ rows, ...batch }: ArchivedBatch): ImportedBatch {
  if (rows.length > batch.total) throw new Error("it has more rows than its total");
  const counts = { ...NO_ROWS };
  for (const { status } of rows) counts[status]++;
  const isBegun = counts.done + counts.failed + counts.unknown > 0;
  const isOver = rows.length === batch.total && !counts["not started"];
  return {
    batch: { ...batch, counts, status: isOver ? "finished" : isBegun ? "paused" : "ready" },
    rows: rows.map((row, index) => ({ ...row, batch: batch.id, index })),
  };
}

/**
 * An import only adds a ledger entry, or replaces one with a later success. So a row that counted as sent still does.
 */
export function shouldStoreEntry(entry: LedgerEntry, own?: LedgerEntry): boolean {
  return !own || (entry.state === "done" && entry.at > own.at);
}

/** The entries that an import would store. */
export async function ledgerEntriesToStore(
  database: Database,
  ledger: ArchivedLedgerEntry[],
): Promise<ArchivedLedgerEntry[]> {
  const { store } = database.transaction("ledger");
  const own = await Promise.all(ledger.map(({ routineId, key }) => store.get([routineId, key])));
  return ledger.filter((entry, index) => shouldStoreEntry(entry, own[index]));
}
