import { inputFrom } from "../../cli/rows/input.ts";
import { fetchRows, storeBatch } from "../../src/batch/prepare.ts";
import type { BatchView, Row } from "../../src/schema/batch.ts";
import type { Routine } from "../../src/schema/routine.ts";
import type { Tabhand } from "./tabhand.ts";
import { type Truthy, until } from "./until.ts";

/** A batch, as the full tab would see it. */
export class Batch {
  constructor(
    readonly id: string,
    private readonly tabhand: Tabhand,
  ) {}

  static async of(tabhand: Tabhand, routine: Routine, csv: string): Promise<Batch> {
    const rows = await inputFrom(new Blob([csv]), routine);
    return new Batch(await storeBatch(tabhand.send, { routine, file: "members.csv" }, rows), tabhand);
  }

  view(): Promise<BatchView> {
    return this.tabhand.send("batch", { batchId: this.id });
  }

  async rows(): Promise<Row[]> {
    return fetchRows(this.tabhand.send, this.id, 0, (await this.view()).total);
  }

  async start(): Promise<void> {
    await this.tabhand.send("startBatch", { batchId: this.id });
  }

  async approve(): Promise<void> {
    const runId = await this.until(({ current }) => current?.waiting && current.runId);
    const { id } = await this.tabhand.run(runId).pending();
    await this.tabhand.send("answer", { runId, answer: { id, approve: true } });
  }

  /** Once it is finished or paused. */
  atRest(): Promise<BatchView> {
    return this.until((view) => view.status !== "running" && view);
  }

  async until<Value>(ask: (view: BatchView) => Value): Promise<Truthy<Value>> {
    let last: BatchView | undefined;
    const what = (): string => `${ask}\nThe batch: ${JSON.stringify({ ...last, routine: undefined })}`;
    return until(async () => ask((last = await this.view())), what) as Promise<Truthy<Value>>;
  }
}
