import { messageOf } from "../../src/base/async.ts";
import { english } from "../../src/base/english.ts";
import { interrupted } from "../../src/batch/passes.ts";
import { fetchRows, type Send } from "../../src/batch/prepare.ts";
import { concealerFor } from "../../src/gate/secrets/in-rows.ts";
import type { BatchView, Halt, Row } from "../../src/schema/batch.ts";
import type { PassName } from "../../src/schema/pass.ts";
import { recordsLeft } from "../../src/state/flow.ts";
import { fold } from "../../src/state/fold.ts";
import { questionOf } from "../events.ts";
import { showPause } from "../follow.ts";
import type { Link } from "../link.ts";
import type { Output } from "../terminal.ts";
import type { LedgerFile } from "./ledger-file.ts";

const HALTS = {
  user: "The batch is paused.",
  stopped: "The batch was stopped.",
  restart: "The batch is paused, because the extension started anew.",
  login: "The site asks you to sign in.",
};

const LOST = "The browser closed while this row was under way. Check on the site whether it arrived.";

export const wordsFor = (halt: Halt): string => (halt.cause === "trouble" ? english(halt.reason) : HALTS[halt.cause]);

/**
 * Shows a batch's rows as they end, and passes answers back. The batch commits a row only when this has cleared it,
 * which is after the rows before it were read and its claim is on disk. So `rows` is true even after the browser has died, for all but one.
 */
export class BatchFollower {
  readonly #send: Send;
  /** The rows before this index are over. */
  #read = 0;
  /** The index of the last row that was allowed to be sent. */
  #cleared?: number;
  #askedId?: string;
  #concealed = 0;

  constructor(
    private readonly link: Link,
    private readonly output: Output,
    private readonly batchId: string,
    readonly rows: Row[],
    private readonly onDecline: () => void,
    private readonly ledger?: LedgerFile,
  ) {
    this.#send = link.send.bind(link);
  }

  /** Follows the batch until it finishes or halts. If a person is at the browser, only a stop counts as a halt. */
  async toRest(attended: boolean, signal?: AbortSignal): Promise<Halt | undefined> {
    for (let cleared: { cleared?: number; pass?: PassName } = {}; ; ) {
      const batch = await this.#send("batch", { batchId: this.batchId, ...cleared });
      signal?.throwIfAborted();
      this.#concealAnew(batch);
      await this.#catchUp(batch, signal);
      const { status, halt, current } = batch;
      if (status !== "running" && (!halt || halt.cause === "stopped" || !attended)) return halt;
      if (status !== "running" && halt) this.#askToGoOn(halt);
      else if (current?.waiting && current.runId) await this.#askForRow(current.runId, batch);
      else this.#withdraw();
      if (current) await this.ledger?.keepPasses(this.rows[current.index] as Row, current.passes);
      cleared = current?.uncleared && !batch.pausing ? { cleared: current.index, pass: current.pass } : {};
      if (cleared.cleared === undefined) await this.link.changed();
      else await this.#claim(cleared.cleared, cleared.pass, signal);
    }
  }

  /** The browser is gone, so nobody knows whether the row that it was allowed to commit was sent. */
  loseTrack(): void {
    const row = this.#cleared === undefined ? undefined : this.rows[this.#cleared];
    if (row?.status === "not started") this.rows[row.index] = { ...row, status: "unknown", reason: LOST };
  }

  async #claim(index: number, pass?: PassName, signal?: AbortSignal): Promise<void> {
    const row = this.rows[index] as Row;
    await (pass ? this.ledger?.claimPass(row, interrupted(pass)) : this.ledger?.claim(row));
    signal?.throwIfAborted();
    // The user may have queued an earlier row again in the full tab.
    this.rows[index] = { ...row, status: "not started" };
    this.#read = Math.min(this.#read, index);
    this.#cleared = index;
  }

  /** A parameter may turn out to fill a password field only after some rows were read. */
  #concealAnew(batch: BatchView): void {
    const concealed = batch.routine.parameters.filter((each) => each.concealed).length;
    if (concealed === this.#concealed) return;
    this.#concealed = concealed;
    const conceal = concealerFor(batch);
    for (const [index, row] of this.rows.entries()) this.rows[index] = conceal(row);
  }

  async #catchUp({ status, current, total, counts, msPerRow }: BatchView, signal?: AbortSignal): Promise<void> {
    const upTo = status === "running" ? (current?.index ?? 0) : total;
    const fresh = await fetchRows(this.#send, this.batchId, this.#read, upTo);
    signal?.throwIfAborted();
    const left = counts["not started"];
    const secondsLeft = msPerRow && Math.ceil((left * msPerRow) / 1000);
    for (const row of fresh) {
      const { index, number, status, reason, extracted } = row;
      const isNews = status !== this.rows[index]?.status;
      if (isNews) this.#withdraw();
      if (isNews) this.output.show({ type: "row", row: number, status, reason, extracted, left, secondsLeft });
      // A write that could not be held leaves without being cleared, and shows only as a new entry in the ledger.
      const wasSent = (status === "done" || status === "unknown") && row.stamp !== this.rows[index]?.stamp;
      this.rows[index] = row;
      await this.ledger?.keepPasses(row, row.passes ?? []);
      // An unknown pass leaves its row free to go on.
      if (wasSent && !(status === "unknown" && row.passes)) await this.ledger?.claim(row);
      await this.ledger?.settle(row);
    }
    const open = fresh.find(({ status }) => status === "not started");
    this.#read = open?.index ?? Math.max(this.#read, upTo);
  }

  async #askForRow(runId: string, { counts }: BatchView): Promise<void> {
    // The row may have ended since.
    const log = await this.#send("log", { runId, from: 0 }).catch(() => undefined);
    const { pending, replay } = log ? fold(log.entries) : {};
    if (!pending || pending.id === this.#askedId) return;
    this.#askedId = pending.id;
    if (this.link.asksInBrowser) return showPause(this.output, pending);
    const question = questionOf(pending);
    void this.output
      .ask(
        question.type === "approval"
          ? { ...question, rows: counts["not started"], records: replay && recordsLeft(replay.flow) }
          : question,
      )
      .then(({ id, approve }) => this.#send("answer", { runId, answer: { id, approve } }))
      .catch((error) => this.#explain(error));
  }

  #askToGoOn(halt: Halt): void {
    if (this.#askedId?.startsWith("halt ")) return;
    const id = `halt ${crypto.randomUUID()}`;
    this.#askedId = id;
    void this.output
      .ask({ type: "waiting", id, kind: "pause", text: wordsFor(halt) })
      .then(async ({ approve }) => {
        if (!approve) return this.onDecline();
        await this.#send("startBatch", { batchId: this.batchId });
        if (this.#askedId === id) this.#askedId = undefined;
      })
      .catch((error) => this.#explain(error));
  }

  #explain(error: unknown): void {
    this.output.show({ type: "notice", text: `The answer was not taken. ${messageOf(error)}` });
    this.#askedId = undefined;
  }

  #withdraw(): void {
    this.output.withdraw();
    this.#askedId = undefined;
  }
}
