import { Queue } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import { Ledger } from "../../../src/batch/ledger.ts";
import { changesOnStart, mendedFor } from "../../../src/batch/mended.ts";
import { withConcealed, withoutSecretExamples } from "../../../src/gate/secrets/in-routines.ts";
import { concealerFor } from "../../../src/gate/secrets/in-rows.ts";
import type { Run } from "../../../src/run/run.ts";
import type { Batch, BatchView, Halt, Launch, NewRow } from "../../../src/schema/batch.ts";
import type { PassName } from "../../../src/schema/pass.ts";
import type { Pending } from "../../../src/schema/pending.ts";
import type { Routine, Values } from "../../../src/schema/routine.ts";
import type { Database } from "../../../src/store/database.ts";
import { tabById } from "../../platform/browser.ts";
import { closeOwnTabs, openOwnWindow } from "../../platform/own-window.ts";
import { notifyOf } from "../../platform/page-notices.ts";
import type { SessionMemory } from "../../platform/session-memory.ts";
import { RowSecrets } from "./row-secrets.ts";
import { Runner, type RunnerDependencies } from "./runner.ts";
import { showQuestion } from "./show-question.ts";

/** The user deals with these in the batch's own tab, so that must stay in front. */
const NEEDS_THE_PAGE = new Set<Pending["kind"]>(["gesture", "pause"]);

/** The batches, and the user's commands to them. */
export class Batches {
  readonly ledger: Ledger;
  readonly #runners = new Map<string, Runner>();
  /** Halts that a full disk kept from being stored. */
  readonly #unstored = new Map<string, Halt | undefined>();
  readonly #queue = new Queue();
  readonly #secrets: RowSecrets;
  #shownId?: string;
  private readonly session: string;

  constructor(
    private readonly deps: RunnerDependencies,
    database: Database,
    memory: SessionMemory,
    private readonly onBusy: () => void,
  ) {
    this.ledger = new Ledger(database);
    this.#secrets = new RowSecrets(memory);
    this.session = memory.contents.id;
  }

  get active(): boolean {
    return this.#runners.size > 0;
  }

  /**
   * After the background starts, a batch continues by itself only if it was running in this session of the browser,
   * and not for a client, whose connection is gone.
   */
  async reconcile(): Promise<void> {
    for (const { id, status, launch } of [...this.ledger.batches.values()]) {
      if (status !== "running") continue;
      if (launch?.session === this.session && !launch.options?.client) this.#run(id);
      else await this.#recordEnd(id, { cause: "restart" });
    }
  }

  /** Newest first. */
  all(): BatchView[] {
    return [...this.ledger.batches.keys()].map((id) => this.view(id)).sort((a, b) => b.createdAt - a.createdAt);
  }

  view(id: string): BatchView {
    const { launch: _launch, ...batch } = this.#stored(id);
    const runner = this.#runners.get(id);
    if (!runner) {
      const halted = batch.status === "running" && { status: "paused" as const, halt: this.#unstored.get(id) };
      return { ...batch, ...halted, pausing: false };
    }
    const { attempt, runId, halt, uncleared, pass } = runner;
    const waiting = !!runId && this.deps.runs.live.get(runId)?.run.state.status === "waiting";
    const current = attempt && {
      index: attempt.row.index,
      number: attempt.row.number,
      runId,
      waiting,
      uncleared,
      pass,
      passes: attempt.passes,
    };
    const { counts } = batch;
    const open = Number(attempt?.storedAsUnknown ?? false);
    return {
      ...batch,
      status: "running",
      counts: { ...counts, unknown: counts.unknown - open, "not started": counts["not started"] + open },
      current,
      pausing: !!halt,
    };
  }

  /** The batch that works in a tab, or waits there for a login. */
  forTab(tabId: number): string | null {
    const isThere = ({ id, launch, halt }: Batch): boolean =>
      launch?.session === this.session &&
      launch.tabId === tabId &&
      (this.#runners.has(id) || halt?.cause === "login" || halt?.cause === "user");
    return [...this.ledger.batches.values()].find(isThere)?.id ?? null;
  }

  /** Starts or resumes. Without a tab, the batch goes on in the one that it had, or in a window of its own. */
  start(id: string, { tabId, options, inStep }: Partial<Pick<Launch, "tabId" | "options" | "inStep">>): Promise<void> {
    return this.#queue.add(async () => {
      if (this.#runners.has(id)) return;
      const { routine, counts, total, launch: last } = this.#stored(id);
      if (Object.values(counts).reduce((sum, count) => sum + count) < total) {
        throw new MessageError(msg("sheetPartial"));
      }
      if ([...this.#runners.keys()].some((other) => this.#stored(other).routine.id === routine.id)) {
        throw new MessageError(msg("sheetTwin"));
      }
      if (counts["not started"] && (await this.ledger.findUnmatched(id))) {
        this.#tell();
        throw new MessageError(msg("sheetUnmatched"));
      }
      const mending = changesOnStart(this.#stored(id));
      const kept = last?.session === this.session && (await tabById(last.tabId)) ? last : undefined;
      const tab =
        tabId !== undefined ? { tabId, ownsTab: false } : (kept ?? { tabId: await openOwnWindow(true), ownsTab: true });
      // The options of the `tabhand` command last until its browser closes, even if the popup resumes the batch.
      const chosen = last?.session === this.session ? last : undefined;
      const launch = {
        ...tab,
        session: this.session,
        options: options ?? chosen?.options,
        inStep: inStep ?? chosen?.inStep,
      };
      await this.ledger.update(id, { ...mending, status: "running", halt: undefined, launch });
      this.#run(id);
    });
  }

  /** Pauses at once, and again after any start that is still queued. */
  pause(id: string, cause: "user" | "stopped" = "user"): Promise<void> {
    this.#runners.get(id)?.pause(cause);
    return this.#queue.add(async () => this.#runners.get(id)?.pause(cause));
  }

  stopAll(): void {
    for (const runner of this.#runners.values()) runner.pause("stopped");
  }

  clear(id: string, index: number, pass?: PassName): void {
    this.#runners.get(id)?.clear(index, pass);
  }

  /** Puts a row's request for approval in view, where the batch has a window that would cover it. */
  follow({ state: { replay, pending, config } }: Run): void {
    if (!replay?.batch || !pending || pending.id === this.#shownId || NEEDS_THE_PAGE.has(pending.kind)) return;
    const launch = this.ledger.batches.get(replay.batch)?.launch;
    if (!launch || !config.attended || !(launch.ownsTab || launch.inStep)) return;
    this.#shownId = pending.id;
    // The user may be closing the window. The badge and the notification remain.
    showQuestion(replay.batch, launch.tabId).catch(() => {});
  }

  /** The rows' secrets stay in memory, and the rest is stored. */
  addRows(id: string, rows: NewRow[]): Promise<undefined> {
    return this.change(id, async (ledger) => {
      const batch = this.#stored(id);
      const from = Object.values(batch.counts).reduce((sum, count) => sum + count);
      const stored = rows.map(concealerFor(batch));
      await this.#secrets.keep(id, from, rows, stored);
      await ledger.addRows(id, stored);
    });
  }

  /** The parameter has turned out to fill a password or card field. */
  async conceal(id: string, parameterName: string): Promise<void> {
    const batch = this.#stored(id);
    const routine = withoutSecretExamples(withConcealed(batch.routine, parameterName));
    const rows = await this.ledger.rows(id, 0, batch.total);
    await this.#secrets.keep(id, 0, rows, rows.map(concealerFor({ ...batch, routine })));
    await this.ledger.conceal(id, routine);
    this.#tell();
  }

  /** The routine has been edited, and its batches use it as it is now once they are started again. */
  followEdit(routine: Routine, renamed?: Values): Promise<void> {
    return this.#queue.add(async () => {
      for (const batch of [...this.ledger.batches.values()].filter((each) => each.routine.id === routine.id)) {
        await this.ledger.update(batch.id, { mended: mendedFor(batch, routine, renamed) });
      }
      this.#tell();
    });
  }

  remove(id: string): Promise<undefined> {
    return this.change(id, async (ledger) => {
      await ledger.remove(id);
      await this.#secrets.forget(id);
    });
  }

  /**
   * Changes the rows of a batch. It must be paused, since a row under way could make the user's decision out of date.
   */
  change(id: string, work: (ledger: Ledger) => Promise<void>): Promise<undefined> {
    return this.#queue.add(async () => {
      if (this.#runners.has(id)) throw new MessageError(msg("sheetPause"));
      await work(this.ledger);
      this.#tell();
      return undefined;
    });
  }

  #run(id: string): void {
    const runner = new Runner(this.deps, this.ledger, this.#secrets, id, () => this.#tell());
    this.#runners.set(id, runner);
    this.onBusy();
    this.#tell();
    void runner.run().then(async (halt) => {
      await this.#recordEnd(id, halt);
      this.#runners.delete(id);
      this.onBusy();
      this.#tell();
    });
  }

  async #recordEnd(id: string, halt?: Halt): Promise<void> {
    const { launch, routine, file } = this.#stored(id);
    await this.ledger
      .update(id, { status: halt ? "paused" : "finished", halt })
      .catch(() => this.#unstored.set(id, halt));
    if (!halt && launch?.ownsTab) await closeOwnTabs([launch.tabId]);
    if (halt?.cause === "user" || halt?.cause === "stopped" || launch?.inStep) return;
    const title = !halt ? "batch_newsFinished" : halt.cause === "login" ? "batch_newsLogin" : "batch_newsPaused";
    notifyOf(`#batches/${id}`, title, `${routine.name} · ${file}`);
  }

  #stored(id: string): Batch {
    const batch = this.ledger.batches.get(id);
    if (!batch) throw new MessageError(msg("sheetGone"));
    return batch;
  }

  #tell(): void {
    this.deps.uiPorts.tell({ type: "batch" });
  }
}
