// The background can die at any await. Each write stores its entries, screenshots, files and the run's summary in one
// transaction, so what survives is always a whole prefix of the run's log.
import type { LogWrite, Store } from "../run/journal.ts";
import type { Entry, RunSummary } from "../schema/log.ts";
import { type Database, keysOfRun } from "./database.ts";
import { overflowOf } from "./history-limit.ts";
import { toDataUrl } from "./images.ts";

export class RunStore implements Store {
  /** The summary of every stored run, by its id. */
  summaries = new Map<string, RunSummary>();

  constructor(private readonly database: Database) {}

  async load(): Promise<void> {
    this.summaries = new Map((await this.database.getAll("runs")).map((summary) => [summary.id, summary]));
  }

  async append({ summary, from, entries, pictures, files = [], durable }: LogWrite): Promise<void> {
    const durability = durable ? "strict" : "relaxed";
    const transaction = this.database.transaction(["runs", "entries", "shots", "files"], "readwrite", { durability });
    const writes = [
      transaction.objectStore("runs").put(summary),
      ...entries.map((entry, index) => transaction.objectStore("entries").put(entry, [summary.id, from + index])),
      ...pictures.map(({ shot, blob }) => transaction.objectStore("shots").put(blob, [summary.id, shot.id])),
      ...files.map(([id, file]) => transaction.objectStore("files").put(file, [summary.id, id])),
    ];
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    this.summaries.set(summary.id, summary);
  }

  entries(runId: string, from = 0): Promise<Entry[]> {
    return this.database.getAll("entries", IDBKeyRange.bound([runId, from], [runId, Infinity]));
  }

  async image(runId: string, shotId: string): Promise<string | undefined> {
    const blob = await this.database.get("shots", [runId, shotId]);
    return blob && toDataUrl(blob);
  }

  file(runId: string, id: string): Promise<Blob | undefined> {
    return this.database.get("files", [runId, id]);
  }

  async remove(runId: string): Promise<void> {
    const transaction = this.database.transaction(["runs", "entries", "shots", "files"], "readwrite");
    await Promise.all([
      transaction.objectStore("runs").delete(runId),
      transaction.objectStore("entries").delete(keysOfRun(runId)),
      transaction.objectStore("files").delete(keysOfRun(runId)),
      transaction.objectStore("shots").delete(keysOfRun(runId)),
      transaction.done,
    ]);
    this.summaries.delete(runId);
  }

  /** Brings the history under its size limit. */
  async trim(limit?: number): Promise<void> {
    const overflow = overflowOf([...this.summaries.values()], limit);
    for (const runId of overflow.shots) await this.#removeShots(runId);
    for (const runId of overflow.runs) await this.remove(runId);
  }

  async #removeShots(runId: string): Promise<void> {
    const summary = { ...(this.summaries.get(runId) as RunSummary), shotBytes: 0 };
    const transaction = this.database.transaction(["runs", "shots"], "readwrite");
    await Promise.all([
      transaction.objectStore("runs").put(summary),
      transaction.objectStore("shots").delete(keysOfRun(runId)),
      transaction.done,
    ]);
    this.summaries.set(runId, summary);
  }
}
