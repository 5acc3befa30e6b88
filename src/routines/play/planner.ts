import { msg } from "../../base/message.ts";
import { userDidStep } from "../../run/replay-rules.ts";
import { type Block, blockMarkedBy } from "../../schema/blocks.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { RoutineStep, StepOf } from "../../schema/routine.ts";
import type { Turn } from "../../schema/turn.ts";
import { commits, START } from "../../state/replay-progress.ts";
import { startOf } from "./bind.ts";
import { branch } from "./branch.ts";
import {
  callOf,
  isSkipped,
  type Jump,
  type PlannedAction,
  type ReplayContext,
  StepFailure,
  Stopped,
} from "./context.ts";
import { announceDownload, download, finishDownloads } from "./download.ts";
import { enter } from "./enter.ts";
import { endPass, loop } from "./loop.ts";
import { hover, press } from "./press.ts";
import { read, requireReadValues } from "./read.ts";
import { entriesBefore, Mismatch, readBack } from "./read-back.ts";
import { picksNothing } from "./record.ts";
import { requireSecrets } from "./secrets.ts";
import { isEntry, isPast } from "./seek.ts";
import { isTravel, travel } from "./travel.ts";
import { Detour } from "./uncover.ts";
import { requireFiles, upload } from "./upload.ts";
import { awaitReplies, confirmWritesBefore } from "./writes.ts";

const MOST_REFUSALS = 4;
const MOST_RETRIES = 2;
const NO_USAGE = { input: 0, cachedInput: 0, cacheWrite: 0, output: 0 };

/** Decides each turn from the routine and the live page. A turn is one action, which passes the gate like a model's. */
export class ReplayPlanner {
  /** The replay's position, which stays valid after `next` has rejected with `StepFailure`. */
  cursor: Cursor;
  /** What the step said that ended the replay as done. */
  reason?: string;

  constructor(private readonly context: ReplayContext) {
    this.cursor = context.progress.cursor;
  }

  async next(): Promise<Turn> {
    this.#takeStock();
    for (;;) {
      try {
        const move = await this.#move();
        if (move && "jump" in move) {
          // A value that is entered again may lead through a condition, and must not be tried for ever.
          const isBranch = /^(if|else)$/.test(this.context.steps[this.cursor.step]?.do ?? "");
          this.cursor = { step: move.jump, retries: isBranch ? this.cursor.retries : undefined };
          continue;
        }
        if (move) return this.#turn(move);
      } catch (error) {
        if (error instanceof Detour) {
          this.cursor = { ...this.cursor, remedies: error.remedies };
          return this.#turn(error.action);
        }
        this.#goBackFor(error);
        continue;
      }
      const { step, retries } = this.cursor;
      if (step >= this.context.steps.length) return this.#turn();
      this.cursor = { step: step + 1, retries: this.context.steps[step]?.do === "click" ? undefined : retries };
    }
  }

  /** An action that never reached the page is planned anew. One whose outcome is unknown is taken as done, unless it extracts. */
  #takeStock(): void {
    const { outcome, note = "" } = this.context.progress;
    const { phase, refusals = 0 } = this.cursor;
    const verb = this.context.steps[this.cursor.step]?.do;
    const extracts = verb === "extract";
    if (verb === "each" && phase === "pressed") return;
    if (!phase || outcome === "done" || (outcome === "unknown" && !extracts) || userDidStep(this.context.run.state))
      return;
    this.cursor = { ...this.cursor, phase: undefined, refusals: refusals + Number(outcome === "refused") };
    // An extraction has already waited for its table, and a second try could gather the same rows again.
    if (extracts && outcome === "unknown") throw new StepFailure(undefined, msg("stepCutShort"));
    if (extracts) throw new StepFailure(outcome && "target", note || msg("stepCutShort"));
    if (refusals >= MOST_REFUSALS) throw new StepFailure(undefined, note);
  }

  async #move(): Promise<PlannedAction | Jump | undefined> {
    const { context, cursor } = this;
    if (cursor.step === START) {
      if (!cursor.phase) await requireFiles(context);
      const start = startOf(context.progress);
      return start ? travel(context, start, cursor) : void (await context.waitUntilSettled(true));
    }
    const step: RoutineStep | undefined = context.steps[cursor.step];
    if (!step) return this.reason === undefined ? this.#finish() : undefined;
    if (isSkipped(context, cursor.step) || picksNothing(context, cursor.step)) return undefined;
    if (!cursor.phase) requireReadValues(context, cursor.step);
    if (step.do === "read") return read(context, step, cursor.step);
    if (step.do === "if") return branch(context, step, cursor.step);
    if (step.do === "each") return loop(context, step, cursor);
    if (step.do === "else" || step.do === "end") return this.#leaveBlock(step);
    if (step.do === "stop") return this.#stop(step);
    if (step.do === "download") return download(context, step, cursor.step);
    announceDownload(context, cursor.step);
    if (step.optional && !cursor.phase && (await isPast(context, cursor.step))) return undefined;
    if (("target" in step || step.do === "improvise") && (!cursor.phase || cursor.phase === "focused"))
      requireSecrets(context, cursor.step);
    if (isEntry(step)) return enter(context, step, cursor);
    if (step.do === "click" || step.do === "press") return press(context, step, cursor);
    if (step.do === "hover") return hover(context, step, cursor);
    if (step.do === "upload") return upload(context, step, cursor);
    if (isTravel(step)) return travel(context, step, cursor);
    if (cursor.phase !== "repaired") throw new StepFailure("target", msg("stepNeedsModel"));
  }

  async #leaveBlock(step: StepOf<"else" | "end">): Promise<Jump | undefined> {
    const { context, cursor } = this;
    if (step.do === "else") return { jump: (blockMarkedBy(context.steps, cursor.step) as Block).end };
    if (cursor.step !== context.progress.flow.pass?.end) return undefined;
    await this.#finish();
    return endPass(context, "done");
  }

  async #stop({ status, reason }: StepOf<"stop">): Promise<Jump | undefined> {
    const { context } = this;
    if (status === "failed") throw new Stopped("stopped", reason);
    await this.#finish();
    if (context.progress.flow.pass) return endPass(context, "done", reason);
    this.reason = reason;
    return { jump: context.steps.length };
  }

  /** A routine may end on a field that saves itself as it loses the focus. */
  async #finish(): Promise<undefined> {
    const entries = entriesBefore(this.context, this.cursor.step);
    if (entries.length) {
      await this.context.run.computer.queries.leaveField();
      await this.context.waitUntilSettled(true);
    }
    await awaitReplies(this.context, true);
    await confirmWritesBefore(this.context, this.cursor.step);
    await readBack(this.context, entries);
    await finishDownloads(this.context);
  }

  #goBackFor(error: unknown): void {
    const { retries = 0, step: now } = this.cursor;
    if (!(error instanceof Mismatch) || retries >= MOST_RETRIES) throw error;
    const { step = now } = error;
    const again = this.context.steps.slice(step, now === step ? now + 1 : now);
    if (again.some(commits) || this.context.progress.repairedSteps[step]) throw error;
    this.cursor = { step, retries: retries + 1 };
  }

  #turn(move?: PlannedAction): Turn {
    const turn = { model: "routine", usage: NO_USAGE, items: [], text: "" };
    if (!move) return { ...turn, final: true, calls: [], cursor: { step: this.cursor.step } };
    const { phase, before, turns } = move;
    return {
      ...turn,
      final: false,
      calls: [callOf(move)],
      cursor: { ...this.cursor, pass: this.context.progress.flow.pass?.number, phase, before, turns },
    };
  }
}
