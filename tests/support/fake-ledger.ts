import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import type { ReadingFlags } from "../../cli/rows/flags.ts";
import { inputFrom } from "../../cli/rows/input.ts";
import { Ledger } from "../../src/batch/ledger.ts";
import { type Send, storeBatch } from "../../src/batch/prepare.ts";
import type { CommandParams } from "../../src/protocol/commands/index.ts";
import type { ParameterKind, Routine, Values } from "../../src/schema/routine.ts";
import { type Database, openDatabase } from "../../src/store/database.ts";

/** A routine that fills one field for each step, given as [field, value], from the parameters that those name. */
export function routineOf(steps: [string, string][], kinds: Record<string, ParameterKind> = {}): Routine {
  const names = steps.flatMap(([, value]) => /^\{(.*)\}$/.exec(value)?.[1] ?? []);
  return {
    format: "tabhand-routine",
    version: 1,
    id: "members",
    name: "Members",
    parameters: names.map((name) => ({ name, kind: kinds[name] ?? "text" })),
    steps: steps.map(([name, value]) => ({ do: "fill", target: { role: "textbox", name }, value })),
  };
}

/** A profile's ledger without a browser, with the commands that store a batch. */
export async function fakeLedger(given?: Database) {
  if (!given) globalThis.indexedDB = new IDBFactory();
  const database = given ?? (await openDatabase());
  const ledger = new Ledger(database);
  const handlers = {
    ledgerOutline: ({ routineId }: CommandParams<"ledgerOutline">) => ledger.outline(routineId),
    addToLedger: ({ routineId, schemes, entries }: CommandParams<"addToLedger">) =>
      ledger.add(routineId, schemes, entries),
    createBatch: (batch: CommandParams<"createBatch">) => ledger.create(batch),
    batches: async () => [...ledger.batches.values()].toReversed(),
    batchRows: ({ batchId, from, limit }: CommandParams<"batchRows">) => ledger.rows(batchId, from, limit),
    addRows: ({ batchId, rows }: CommandParams<"addRows">) => ledger.addRows(batchId, rows),
  };
  const send = ((name: keyof typeof handlers, params: never) => handlers[name](params)) as Send;
  async function give(routine: Routine, content: BlobPart, set?: Values, flags?: ReadingFlags) {
    const id = await storeBatch(
      send,
      { routine, file: "rows.csv" },
      await inputFrom(new Blob([content]), routine, set, flags),
    );
    const rows = await ledger.rows(id, 0, 100);
    return {
      id,
      rows,
      statuses: rows.map(({ status }) => status),
      unmatched: ledger.batches.get(id)?.unmatched?.count,
    };
  }
  async function enter(routine: Routine, csv: string, set?: Values) {
    const { id } = await give(routine, csv, set);
    for (let row = await ledger.next(id); row; row = await ledger.next(id)) {
      await ledger.close(id, row.index, { status: "done" }, await ledger.claim(id, row.index));
    }
    return id;
  }
  return { database, ledger, send, give, enter };
}
