import { MessageError } from "../../../src/base/english.ts";
import { msg, reasonOf } from "../../../src/base/message.ts";
import type { Ledger, RowResult } from "../../../src/batch/ledger.ts";
import { RowAttempt } from "../../../src/batch/row.ts";
import { problemIn } from "../../../src/batch/row-problem.ts";
import { withLearned, withLearnedFrom } from "../../../src/routines/replies/learn-from-replay.ts";
import type { Run } from "../../../src/run/run.ts";
import type { Batch, Halt, Launch, Row } from "../../../src/schema/batch.ts";
import type { PassName } from "../../../src/schema/pass.ts";
import type { ReplayOutcome } from "../../../src/schema/replay.ts";
import type { Routine } from "../../../src/schema/routine.ts";
import { isSamePass } from "../../../src/state/passes.ts";
import type { RoutineStore } from "../../../src/store/routine-store.ts";
import { tabById } from "../../platform/browser.ts";
import { closeOwnTabs } from "../../platform/own-window.ts";
import type { UiPorts } from "../../platform/ui-ports.ts";
import type { Replays } from "../replays.ts";
import type { Runs } from "../runs.ts";
import type { RowSecrets } from "./row-secrets.ts";

// This many bad rows in succession mean that the site has changed or is down, so the batch pauses.
const MOST_IN_A_ROW = { unknown: 3, failed: 5 };

const NAMES_SECRET = msg("sheetSecret");

export interface RunnerDependencies {
  runs: Pick<Runs, "live">;
  replays: Pick<Replays, "start" | "secretsNamedIn">;
  routines: Pick<RoutineStore, "change">;
  uiPorts: Pick<UiPorts, "tell">;
}

/** Takes a batch from row to row, until it is finished or halted. */
export class Runner {
  attempt?: RowAttempt;
  runId?: string;
  /** The user wants a pause. */
  halt?: { cause: "user" | "stopped" };
  /** The row under way is about to commit, and waits for the starter to clear it. */
  uncleared = false;
  /** The pass of that row that is about to commit, if the commit lies in a loop. */
  pass?: PassName;
  #wake = (): void => {};
  #streak = { unknown: 0, failed: 0 };

  constructor(
    private readonly deps: RunnerDependencies,
    private readonly ledger: Ledger,
    private readonly secrets: RowSecrets,
    private readonly id: string,
    private readonly onChange: () => void,
  ) {}

  get #batch(): Batch & { launch: Launch } {
    return this.ledger.batches.get(this.id) as Batch & { launch: Launch };
  }

  /** Resolves to why it halted, or to nothing once no row is left. */
  async run(): Promise<Halt | undefined> {
    try {
      for (let row = await this.ledger.next(this.id); row; row = await this.ledger.next(this.id, row.index)) {
        const halt = this.halt ?? (await this.#enter(row));
        if (halt && this.#batch.counts["not started"]) return this.halt ?? halt;
      }
      return undefined;
    } catch (error) {
      return { cause: "trouble", reason: reasonOf(error) };
    }
  }

  /** A row that has sent nothing yet is stopped at once. A row that is being sent may finish. */
  pause(cause: "user" | "stopped"): void {
    this.halt = { cause };
    this.#wake();
    if (this.runId && !this.attempt?.committing) this.deps.runs.live.get(this.runId)?.run.stop();
    this.onChange();
  }

  /** Notes that whoever started the batch is ready for the row at this index to be sent. */
  clear(index: number, pass?: PassName): void {
    const isAwaited = pass && this.pass ? isSamePass(pass, this.pass) : pass === this.pass;
    if (isAwaited && this.attempt?.row.index === index) this.uncleared = false;
    this.#wake();
  }

  async #enter(row: Row): Promise<Halt | undefined> {
    const { routine, url, standing, launch } = this.#batch;
    const values = this.secrets.valuesOf(row);
    if (!values) return { cause: "trouble", reason: msg("rowSecretsForgotten") };
    const loops = routine.steps.some((step) => step.do === "each");
    const attempt = new RowAttempt(this.ledger, row, loops ? await this.ledger.passesOf(row) : []);
    this.attempt = attempt;
    this.uncleared = false;
    const namesSecret = values.some((value) => this.deps.replays.secretsNamedIn(value, launch.options).length);
    const reason = namesSecret ? NAMES_SECRET : problemIn(routine, values);
    if (reason) return void (await attempt.close({ status: "failed", reason, sent: "no", extracted: [] }));

    const began = performance.now();
    const { runId, ended } = await this.deps.replays.start({
      routine,
      values: Object.fromEntries(routine.parameters.map(({ name }, index) => [name, values[index] ?? ""])),
      tabId: launch.tabId,
      url,
      options: { ...launch.options, ask: launch.options?.ask ?? "risky" },
      standing,
      batch: this.id,
      rows: this.#batch.counts["not started"],
      passes: loops ? attempt.passes : undefined,
      hooks: attempt.hooks((pass) => this.#mayCommit(pass)),
      repairs: false,
    });
    const run = this.deps.runs.live.get(runId)?.run;
    this.runId = runId;
    if (this.halt) this.pause(this.halt.cause);
    else this.onChange();
    const outcome = await ended;
    const halt = this.halt ?? (await this.#haltAfter(outcome));
    const result = await attempt.close(outcome, halt, {
      standing: outcome.standing,
      ...(outcome.learned && { routine: withLearned(this.#batch.routine, outcome.learned) }),
      msPerRow: this.#pace(outcome, performance.now() - began),
    });
    this.runId = undefined;
    if (outcome.learned) await this.#teachSavedRoutine(routine, outcome.learned);
    if (run) await this.#closeTabsOf(run);
    // A refusal or a missing record is the site's answer to that row's values, and no sign that anything is broken.
    const isRowsOwnFault = /^(rejected|stopped|record)$/.test(outcome.cause ?? "");
    return halt ?? (result.status === "failed" && isRowsOwnFault ? undefined : this.#haltInStreak(result));
  }

  /** The next batch then needs no first row to learn from. */
  async #teachSavedRoutine(replayed: Routine, learned: NonNullable<ReplayOutcome["learned"]>): Promise<void> {
    await this.deps.routines.change(replayed.id, (saved) => withLearnedFrom(replayed, learned, saved));
    this.deps.uiPorts.tell({ type: "routines" });
  }

  async #mayCommit(pass?: PassName): Promise<void> {
    this.pass = pass;
    this.uncleared = !!this.#batch.launch.inStep;
    while (this.uncleared && !this.halt) {
      this.onChange();
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    this.uncleared = false;
    if (this.halt) throw new MessageError(msg("sheetPaused"));
  }

  async #haltAfter({ status, cause }: ReplayOutcome): Promise<Halt | undefined> {
    if (status === "completed") return undefined;
    if (status === "cancelled") return { cause: "stopped" };
    if (cause === "login") return { cause };
    return (await tabById(this.#batch.launch.tabId)) ? undefined : { cause: "stopped" };
  }

  #haltInStreak({ status, reason }: RowResult): Halt | undefined {
    if (status === "done") this.#streak = { unknown: 0, failed: 0 };
    // Failed rows don't pause an unattended batch, since nobody is there to resume it.
    const counts = status === "unknown" || (status === "failed" && this.#batch.launch.options?.attended !== false);
    if (!counts || ++this.#streak[status] < MOST_IN_A_ROW[status]) return undefined;
    const values = { count: MOST_IN_A_ROW[status], detail: reason ?? "" };
    return { cause: "trouble", reason: msg(status === "failed" ? "sheetFailing" : "sheetUnsure", values) };
  }

  /** Gives the time per row as a moving average, capped so that a row which waited for the user hardly changes it. */
  #pace({ status, standing }: ReplayOutcome, ms: number): number | undefined {
    const { msPerRow, standing: before } = this.#batch;
    if (status !== "completed" || JSON.stringify(standing) !== JSON.stringify(before)) return msPerRow;
    return msPerRow ? msPerRow * 0.9 + Math.min(ms, msPerRow * 4) * 0.1 : ms;
  }

  /** A row leaves no tab open, so the thousandth costs what the first did. */
  async #closeTabsOf({ state: { place } }: Run): Promise<void> {
    const opened = place?.tabs.map(({ id }) => id).filter((id) => id !== this.#batch.launch.tabId) ?? [];
    if (opened.length) await closeOwnTabs(opened);
  }
}
