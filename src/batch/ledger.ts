// The ledger records which rows were sent. A ledger entry, its row and the batch's counts change in one transaction,
// and a row is stored as "unknown" before it is sent. So the stored state is true after any crash, and needs no
// recovery.

import { MessageError } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import { concealerFor } from "../gate/secrets/in-rows.ts";
import {
  type Batch,
  type LedgerEntry,
  type NewBatch,
  type NewRow,
  NO_ROWS,
  type Row,
  RowStatus,
} from "../schema/batch.ts";
import type { KeyScheme, LedgerOutline } from "../schema/key-scheme.ts";
import type { Pass } from "../schema/pass.ts";
import type { Routine } from "../schema/routine.ts";
import type { Database } from "../store/database.ts";
import { outlineOf } from "../store/key-schemes.ts";
import { entryOf, knownAs, mayGo, stamped } from "./ledger-entries.ts";
import { isResumable, passesToKeep } from "./passes.ts";

const INTERRUPTED = joined(msg("sheetInterrupted"), msg("sheetCheck"));

/** What a transaction can see and change of one batch. */
interface BatchRecords {
  batch: Batch;
  row(index: number): Promise<Row>;
  rowsWith(status: RowStatus): Promise<Row[]>;
  entry(row: NewRow | Row): Promise<LedgerEntry | undefined>;
  hasEntries(): Promise<boolean>;
  setEntry(row: Row, entry: LedgerEntry | undefined): void;
  setRow(row: Row, before?: Row): void;
}

/** A claim is the right to send a row. It holds the ledger entry to put back if nothing is sent after all. */
export interface Claim {
  replaced?: LedgerEntry;
}

export type RowResult = Pick<Row, "reason" | "extracted" | "passes"> & { status: Exclude<RowStatus, "skipped"> };

export class Ledger {
  /** Every stored batch. */
  batches = new Map<string, Batch>();

  constructor(private readonly database: Database) {}

  async load(): Promise<void> {
    this.batches = new Map((await this.database.getAll("batches")).map((batch) => [batch.id, batch]));
  }

  async create(fresh: NewBatch): Promise<string> {
    const batch: Batch = { ...fresh, id: crypto.randomUUID(), createdAt: Date.now(), status: "ready", counts: NO_ROWS };
    await this.database.add("batches", batch);
    this.batches.set(batch.id, batch);
    await this.findUnmatched(batch.id);
    return batch.id;
  }

  outline(routineId: string): Promise<LedgerOutline> {
    return outlineOf(this.database, routineId);
  }

  /** Adds schemes and entries. Those that the ledger has already stay as they are. */
  async add(routineId: string, schemes: KeyScheme[], entries: [key: string, LedgerEntry][]): Promise<void> {
    const transaction = this.database.transaction(["keySchemes", "ledger"], "readwrite");
    const [stored, ledger] = [transaction.objectStore("keySchemes"), transaction.objectStore("ledger")];
    await Promise.all([
      ...schemes.map(
        async (scheme) => (await stored.getKey([routineId, scheme.id])) ?? stored.add({ ...scheme, routineId }),
      ),
      ...entries.map(
        async ([key, entry]) => (await ledger.getKey([routineId, key])) ?? ledger.add(entry, [routineId, key]),
      ),
      transaction.done,
    ]);
  }

  /** Notes in the batch which of the routine's sent rows can't be compared with its own, and were not accepted yet. */
  async findUnmatched(id: string): Promise<Batch["unmatched"]> {
    // A batch of the first release has keys without a prefix.
    const { routine, prefixes: own = [""], accepted = [] } = this.batches.get(id) ?? gone("sheetGone");
    const { counts } = await this.outline(routine.id);
    const prefixes = Object.keys(counts).filter((prefix) => !own.includes(prefix) && !accepted.includes(prefix));
    const count = prefixes.reduce((sum, prefix) => sum + (counts[prefix] ?? 0), 0);
    const unmatched = count ? { count, prefixes } : undefined;
    if (unmatched || this.batches.get(id)?.unmatched) await this.update(id, { unmatched });
    return unmatched;
  }

  /** Records the user's word that the batch may run, although it may repeat the unmatched rows that they were shown. */
  acceptUnmatched(id: string): Promise<void> {
    return this.#transact(id, async ({ batch }) => {
      batch.accepted = [...(batch.accepted ?? []), ...(batch.unmatched?.prefixes ?? [])];
      batch.unmatched = undefined;
    });
  }

  /** Appends rows to a batch. A row that the ledger already knows gets its status from the ledger. */
  addRows(id: string, rows: NewRow[]): Promise<void> {
    return this.#transact(id, async (records) => {
      const from = Object.values(records.batch.counts).reduce((sum, count) => sum + count);
      if (from + rows.length > records.batch.total) throw new MessageError(msg("sheetFull"));
      // A routine's first file has nothing to find, so its rows are not looked up one by one.
      const entries = (await records.hasEntries()) ? await Promise.all(rows.map(records.entry)) : [];
      for (const [at, fresh] of rows.entries()) {
        const [row, entry] = [{ ...fresh, batch: id, index: from + at }, entries[at]];
        // If the user marked the row as done in a file of results, that mark overrules the ledger.
        records.setRow(
          entry && !isResumable(entry, records.batch.routine) && !(row.status === "skipped" && entry.state !== "done")
            ? knownAs(row, entry)
            : { ...row, stamp: entry?.stamp },
        );
      }
    });
  }

  /** Replaces the batch's routine with one that conceals more parameters, and removes their values from the rows. */
  async conceal(id: string, routine: Routine): Promise<void> {
    // The keys of the routine's other batches may cover the same parameter.
    const { schemes } = await this.outline(routine.id);
    await Promise.all(schemes.map((scheme) => this.database.put("keySchemes", { ...scheme, secret: true })));
    return this.#transact(id, async (records) => {
      records.batch.routine = routine;
      const conceal = concealerFor(records.batch);
      const rows = await Promise.all(RowStatus.options.map(records.rowsWith));
      for (const row of rows.flat()) records.setRow(conceal(row), row);
    });
  }

  update(id: string, changes: Partial<Batch>): Promise<void> {
    return this.#transact(id, async ({ batch }) => void Object.assign(batch, changes));
  }

  /** At most `limit` rows from this index on. */
  rows(id: string, from: number, limit: number, status?: RowStatus): Promise<Row[]> {
    if (status) return this.database.getAllFromIndex("rows", "status", withStatus(id, status, from), limit);
    return this.database.getAll("rows", IDBKeyRange.bound([id, from], [id, Infinity]), limit);
  }

  /**
   * Gives the next row to do, and skips rows that another batch has sent meanwhile. `from` keeps the search fast,
   * because the database's index may still have to step over the entries of finished rows.
   */
  async next(id: string, from = 0): Promise<Row | undefined> {
    const { routine } = this.batches.get(id) ?? gone("sheetGone");
    for (let at = from; ; ) {
      const [row] = await this.rows(id, at, 1, "not started");
      const entry = row && (await this.#entry(row));
      if (!entry || mayGo(row, entry, routine)) return row;
      await this.#transact(id, async (records) => records.setRow(knownAs(row, entry), await records.row(row.index)));
      at = row.index;
    }
  }

  /** The passes that earlier attempts at this row have sent, and that the next must leave out. */
  async passesOf(row: Row): Promise<Pass[]> {
    const { routine } = this.batches.get(row.batch) ?? gone("sheetGone");
    return passesToKeep(await this.#entry(row), row, routine);
  }

  /** Stores a row's passes on disk, before one of them is sent or once it is over. Says whether the row may be sent. */
  keepPasses(id: string, index: number, passes: Pass[], isClaimed: boolean): Promise<boolean> {
    const work = async (records: BatchRecords): Promise<boolean> => {
      const row = await records.row(index);
      const entry = await records.entry(row);
      if (!isClaimed && (row.status !== "not started" || !mayGo(row, entry, records.batch.routine))) return false;
      records.setEntry(row, { ...(isClaimed && entry ? entry : stamped("partial")), passes });
      return true;
    };
    return this.#transact(id, work, "strict");
  }

  /** Stores the claim on disk before the row is sent. Returns undefined if the row must not be sent. */
  claim(id: string, index: number, passes?: Pass[]): Promise<Claim | undefined> {
    const work = async (records: BatchRecords): Promise<Claim | undefined> => {
      const row = await records.row(index);
      const replaced = await records.entry(row);
      if (row.status !== "not started" || !mayGo(row, replaced, records.batch.routine)) return undefined;
      const entry = { ...stamped("sent"), passes };
      records.setEntry(row, entry);
      records.setRow({ ...row, status: "unknown", reason: INTERRUPTED, stamp: entry.stamp }, row);
      return { replaced };
    };
    return this.#transact(id, work, "strict");
  }

  /** Records how a row ended, together with what that changes in its batch. */
  close(id: string, index: number, result: RowResult, claim?: Claim, changes?: Partial<Batch>): Promise<void> {
    return this.#transact(id, async (records) => {
      const before = await records.row(index);
      const row = { ...before, reason: undefined, ...result };
      // A row that was done without a claim sent nothing. It is a look-up, which always runs again.
      const { passes } = result;
      const hasPasses = passes?.some(({ sent }) => sent);
      if (result.status === "done" && (claim || hasPasses)) {
        const entry = { ...stamped("done"), extracted: result.extracted };
        records.setEntry(row, entry);
        row.stamp = entry.stamp;
      } else if (claim && result.status === "unknown") {
        const entry = await records.entry(row);
        if (entry) records.setEntry(row, { ...entry, reason: result.reason, passes });
      } else if (passes) {
        const entry = { ...stamped("partial"), passes };
        records.setEntry(row, hasPasses ? entry : undefined);
        row.stamp = hasPasses ? entry.stamp : undefined;
      } else if (claim) records.setEntry(row, claim.replaced);
      records.setRow(row, before);
      Object.assign(records.batch, changes);
    });
  }

  /** Queues these rows again because the user asked for it, even if they were sent before. */
  resend(id: string, which: RowStatus | number[]): Promise<void> {
    return this.#transact(id, async (records) => {
      const rows = await (Array.isArray(which)
        ? Promise.all([...new Set(which)].map(records.row))
        : records.rowsWith(which));
      // A row whose loop is under way is not started, and may yet have unknown passes.
      for (const row of rows.filter(({ status, stamp }) => status !== "not started" || stamp)) {
        const overrules = row.status === "failed" ? row.overrules : row.stamp;
        records.setRow({ ...row, status: "not started", reason: undefined, extracted: undefined, overrules }, row);
      }
      const { batch } = records;
      if (batch.status === "finished" && batch.counts["not started"]) batch.status = "paused";
    });
  }

  /** Records the user's confirmation that a row with an unknown result did arrive. */
  confirm(id: string, index: number): Promise<void> {
    return this.#transact(id, async (records) => {
      const row = await records.row(index);
      if (row.status !== "unknown") return;
      const known = await records.entry(row);
      if (known && isResumable(known, records.batch.routine)) return resume(records, row, known);
      const entry = stamped("done");
      records.setEntry(row, entry);
      records.setRow({ ...row, status: "done", reason: msg("sheetMarked"), stamp: entry.stamp }, row);
    });
  }

  /** Deletes a batch. Its ledger entries stay, so that its rows are still known as sent. */
  async remove(id: string): Promise<void> {
    const transaction = this.database.transaction(["batches", "rows", "files"], "readwrite");
    await Promise.all([
      transaction.objectStore("batches").delete(id),
      transaction.objectStore("files").delete(IDBKeyRange.bound([id], [id, []])),
      transaction.objectStore("rows").delete(IDBKeyRange.bound([id], [id, []])),
      transaction.done,
    ]);
    this.batches.delete(id);
  }

  #entry(row: Row): Promise<LedgerEntry | undefined> {
    const routineId = this.batches.get(row.batch)?.routine.id ?? "";
    return entryOf(row, (key) => this.database.get("ledger", [routineId, key]));
  }

  async #transact<Result>(
    id: string,
    work: (records: BatchRecords) => Promise<Result>,
    durability: IDBTransactionDurability = "relaxed",
  ): Promise<Result> {
    const transaction = this.database.transaction(["batches", "rows", "ledger"], "readwrite", { durability });
    const [rows, ledger] = [transaction.objectStore("rows"), transaction.objectStore("ledger")];
    // A failed write aborts the transaction, and the transaction reports the error.
    const write = (request: Promise<unknown>): void => void request.catch(() => {});
    const change = async (): Promise<[Batch, Result]> => {
      const batch = (await transaction.objectStore("batches").get(id)) ?? gone("sheetGone");
      const result = await work({
        batch,
        row: async (index) => (await rows.get([id, index])) ?? gone("rowGone"),
        rowsWith: (status) => rows.index("status").getAll(withStatus(id, status)),
        entry: (row) => entryOf(row, (key) => ledger.get([batch.routine.id, key])),
        hasEntries: async () => !!(await ledger.getKey(IDBKeyRange.bound([batch.routine.id], [batch.routine.id, []]))),
        setEntry: ({ key }, entry) =>
          write(entry ? ledger.put(entry, [batch.routine.id, key]) : ledger.delete([batch.routine.id, key])),
        setRow(row, before) {
          if (before) batch.counts[before.status]--;
          batch.counts[row.status]++;
          write(rows.put(row));
        },
      });
      write(transaction.objectStore("batches").put(batch));
      return [batch, result];
    };
    const [[batch, result]] = await Promise.all([change(), transaction.done]);
    this.batches.set(id, batch);
    return result;
  }
}

/** The passes that were unknown did arrive. The row has its other records and its later steps still to do. */
function resume(records: BatchRecords, row: Row, { passes = [] }: LedgerEntry): void {
  const arrived = passes.map((pass) => (pass.sent ? { ...pass, status: "done" as const, reason: undefined } : pass));
  records.setEntry(row, { ...stamped("partial"), passes: arrived });
  records.setRow({ ...row, status: "not started", reason: undefined }, row);
  if (records.batch.status === "finished") records.batch.status = "paused";
}

function withStatus(id: string, status: RowStatus, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, status, from], [id, status, Infinity]);
}

function gone(code: "sheetGone" | "rowGone"): never {
  throw new MessageError(msg(code));
}
