// The ledger, a row and its batch's counts change in one transaction, and a row is stored as unknown before it is
// committed. So whatever a crash leaves is already true, and there is nothing to recover.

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
import type { Routine } from "../schema/routine.ts";
import type { Database } from "../store/database.ts";

const INTERRUPTED = joined(msg("sheetInterrupted"), msg("sheetCheck"));
const SENT_BEFORE = joined(msg("sheetSent"), msg("sheetCheck"));

/** What a transaction can see and change of one batch. */
interface Books {
  batch: Batch;
  row(index: number): Promise<Row>;
  rowsWith(status: RowStatus): Promise<Row[]>;
  entry(row: NewRow | Row): Promise<LedgerEntry | undefined>;
  setEntry(row: Row, entry: LedgerEntry | undefined): void;
  setRow(row: Row, before?: Row): void;
}

/** The right to commit a row, and the entry to put back if nothing is sent after all. */
export interface Claim {
  replaced?: LedgerEntry;
}

export type RowResult = Pick<Row, "reason" | "extracted"> & { status: Exclude<RowStatus, "skipped"> };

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
    return batch.id;
  }

  /** Appends rows, each with the status that the ledger knows it to have. */
  addRows(id: string, rows: NewRow[]): Promise<void> {
    return this.#transact(id, async (books) => {
      const from = Object.values(books.batch.counts).reduce((sum, count) => sum + count);
      if (from + rows.length > books.batch.total) throw new MessageError(msg("sheetFull"));
      const entries = await Promise.all(rows.map(books.entry));
      for (const [at, fresh] of rows.entries()) {
        const [row, entry] = [{ ...fresh, batch: id, index: from + at }, entries[at]];
        // A file of results in which the user has marked the row as done has the last word.
        books.setRow(
          entry && !(row.status === "skipped" && entry.state === "sent")
            ? knownAs(row, entry)
            : { ...row, stamp: entry?.stamp },
        );
      }
    });
  }

  /** Gives the batch a routine in which more is concealed, and takes that out of its rows. */
  conceal(id: string, routine: Routine): Promise<void> {
    return this.#transact(id, async (books) => {
      books.batch.routine = routine;
      const conceal = concealerFor(books.batch);
      const rows = await Promise.all(RowStatus.options.map(books.rowsWith));
      for (const row of rows.flat()) books.setRow(conceal(row), row);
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
   * The first row to be done, passing over those that another batch has sent meanwhile. `from` keeps this from
   * slowing with each row, since an index may still hold, and must step over, the entries of the rows that are over.
   */
  async next(id: string, from = 0): Promise<Row | undefined> {
    const routineId = this.batches.get(id)?.routine.id ?? "";
    for (let at = from; ; ) {
      const [row] = await this.rows(id, at, 1, "not started");
      const entry = row && (await entryOf(row, (key) => this.database.get("ledger", [routineId, key])));
      if (!entry || entry.stamp === row.overrules) return row;
      await this.#transact(id, async (books) => books.setRow(knownAs(row, entry), await books.row(row.index)));
      at = row.index;
    }
  }

  /** Reaches the disk before the row is committed. Gives nothing where the row must not be sent. */
  claim(id: string, index: number): Promise<Claim | undefined> {
    const work = async (books: Books): Promise<Claim | undefined> => {
      const row = await books.row(index);
      const replaced = await books.entry(row);
      if (row.status !== "not started" || (replaced && replaced.stamp !== row.overrules)) return undefined;
      const entry = stamped("sent");
      books.setEntry(row, entry);
      books.setRow({ ...row, status: "unknown", reason: INTERRUPTED, stamp: entry.stamp }, row);
      return { replaced };
    };
    return this.#transact(id, work, "strict");
  }

  /** Records how a row ended, together with what that changes in its batch. */
  close(id: string, index: number, result: RowResult, claim?: Claim, changes?: Partial<Batch>): Promise<void> {
    return this.#transact(id, async (books) => {
      const before = await books.row(index);
      const row = { ...before, reason: undefined, ...result };
      if (result.status === "done") {
        const entry = { ...stamped("done"), extracted: result.extracted };
        books.setEntry(row, entry);
        row.stamp = entry.stamp;
      } else if (claim && result.status !== "unknown") books.setEntry(row, claim.replaced);
      books.setRow(row, before);
      Object.assign(books.batch, changes);
    });
  }

  /** The user's word that these rows are to be sent, whatever became of them before. */
  resend(id: string, which: RowStatus | number[]): Promise<void> {
    return this.#transact(id, async (books) => {
      const rows = await (Array.isArray(which)
        ? Promise.all([...new Set(which)].map(books.row))
        : books.rowsWith(which));
      for (const row of rows.filter(({ status }) => status !== "not started")) {
        const overrules = row.status === "failed" ? row.overrules : row.stamp;
        books.setRow({ ...row, status: "not started", reason: undefined, extracted: undefined, overrules }, row);
      }
      const { batch } = books;
      if (batch.status === "finished" && batch.counts["not started"]) batch.status = "paused";
    });
  }

  /** The user's word that an unknown row did arrive. */
  confirm(id: string, index: number): Promise<void> {
    return this.#transact(id, async (books) => {
      const row = await books.row(index);
      if (row.status !== "unknown") return;
      const entry = stamped("done");
      books.setEntry(row, entry);
      books.setRow({ ...row, status: "done", reason: msg("sheetMarked"), stamp: entry.stamp }, row);
    });
  }

  /** The ledger still knows its rows. */
  async remove(id: string): Promise<void> {
    const transaction = this.database.transaction(["batches", "rows"], "readwrite");
    await Promise.all([
      transaction.objectStore("batches").delete(id),
      transaction.objectStore("rows").delete(IDBKeyRange.bound([id], [id, []])),
      transaction.done,
    ]);
    this.batches.delete(id);
  }

  async #transact<Result>(
    id: string,
    work: (books: Books) => Promise<Result>,
    durability: IDBTransactionDurability = "relaxed",
  ): Promise<Result> {
    const transaction = this.database.transaction(["batches", "rows", "ledger"], "readwrite", { durability });
    const [rows, ledger] = [transaction.objectStore("rows"), transaction.objectStore("ledger")];
    // A write that fails aborts the transaction, which is what reports it.
    const write = (request: Promise<unknown>): void => void request.catch(() => {});
    const change = async (): Promise<[Batch, Result]> => {
      const batch = (await transaction.objectStore("batches").get(id)) ?? gone("sheetGone");
      const result = await work({
        batch,
        row: async (index) => (await rows.get([id, index])) ?? gone("rowGone"),
        rowsWith: (status) => rows.index("status").getAll(withStatus(id, status)),
        entry: (row) => entryOf(row, (key) => ledger.get([batch.routine.id, key])),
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

async function entryOf(
  { key, spelledKey }: NewRow | Row,
  get: (key: string) => Promise<LedgerEntry | undefined>,
): Promise<LedgerEntry | undefined> {
  return (await get(key)) ?? (spelledKey ? get(spelledKey) : undefined);
}

function knownAs(row: Row, { state, stamp, at, extracted }: LedgerEntry): Row {
  if (state === "sent") return { ...row, status: "unknown", reason: SENT_BEFORE, stamp };
  const reason = msg("sheetDone", {
    time: new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }),
  });
  return { ...row, status: "skipped", reason, stamp, extracted };
}

function stamped(state: LedgerEntry["state"]): LedgerEntry {
  return { state, stamp: crypto.randomUUID(), at: Date.now() };
}

function withStatus(id: string, status: RowStatus, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, status, from], [id, status, Infinity]);
}

function gone(code: "sheetGone" | "rowGone"): never {
  throw new MessageError(msg(code));
}
