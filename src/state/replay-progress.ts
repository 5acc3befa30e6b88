// How far a replay has come. Like the rest of a run's state, it follows from the log.

import type { Message } from "../base/message.ts";
import type { Entry, Outcome } from "../schema/log.ts";
import type { Line } from "../schema/recording.ts";
import type { Cursor, PreApprovals, Replay } from "../schema/replay.ts";
import type { RoutineStep } from "../schema/routine.ts";
import type { Write } from "../schema/write.ts";
import { type Flow, flowOf, followFlow, forgetUnsent } from "./flow.ts";
import type { RunState } from "./state.ts";
import { hasLeft, type LoggedWrite, preApprovalOf, writesWith } from "./writes.ts";

/** The step before the first, which loads the start page. */
export const START = -1;

export interface Progress extends Replay {
  /** Who decides the next turn: the routine, a model for one step, or a model for good, once the user has spoken. */
  driver: "routine" | "repair" | "model";
  spoken: boolean;
  cursor: Cursor;
  /** The outcome of the action at the cursor. It is missing if that action was never begun. */
  outcome?: Outcome;
  /** Why it was refused. */
  note?: Message;
  /** The steps that sent a write or made a consequential press, and were not refused. */
  committed: number[];
  /** By a write's id, the step during which the page made it. A refused step's writes are forgotten. */
  writeSteps: Record<string, number>;
  /** The fields that did not hold their value already. */
  entered: number[];
  /** What the page said after each commit of which the routine knew nothing. */
  answers: Record<number, Line[]>;
  /** The latest consequential press is still under way. */
  committing?: boolean;
  /** The press at the cursor had no clear result. A page that shows no error later does not prove that it worked. */
  doubted?: boolean;
  approved: PreApprovals["steps"];
  approvedWrites: string[];
  /** What a model did in place of a step. */
  repairedSteps: Record<number, RoutineStep[]>;
  flow: Flow;
}

export function progressOf(replay: Replay): Progress {
  const cursor = { step: START };
  return {
    ...replay,
    driver: "routine",
    spoken: false,
    cursor,
    committed: [],
    writeSteps: {},
    entered: [],
    answers: {},
    approved: [],
    approvedWrites: [],
    repairedSteps: {},
    flow: flowOf(replay.passes),
  };
}

/** Called before the entry is applied to the rest of the state. */
export function follow(progress: Progress, state: RunState, entry: Entry): void {
  const { step } = progress.cursor;
  const { pending, ending, place } = state;
  const jump = followFlow(progress, state, entry);
  if (jump) moveTo(progress, jump);
  else if (entry.type === "turn" && entry.turn.cursor) {
    if (entry.fresh) progress.answers[step] = entry.fresh;
    moveTo(progress, entry.turn.cursor);
    if (entry.turn.cursor.phase === "set") progress.entered.push(entry.turn.cursor.step);
  } else if (entry.type === "said" && progress.driver !== "repair") progress.spoken = true;
  else if (entry.type === "acting" && isDeed(progress, entry.consequence || state.open[0]?.commits)) {
    progress.committed.push(step);
    progress.committing = true;
  } else if (entry.type === "acted") {
    const undone = entry.outcome === "withdrawn" || entry.outcome === "refused";
    if (undone && progress.committing && !writesOfSteps(state, step).some(hasLeft)) progress.committed.pop();
    progress.committing = false;
    if (progress.driver === "routine" && !entry.within)
      Object.assign(progress, { outcome: entry.outcome, note: entry.note });
  } else if (entry.type === "answered" && entry.answer.approve && pending?.kind === "action") {
    const { site, consequence } = pending.proposal;
    if (consequence && progress.driver === "routine") progress.approved.push({ step, site, consequence });
  } else if (entry.type === "answered" && entry.answer.approve && pending?.kind === "write") {
    if (progress.driver === "routine")
      progress.approvedWrites.push(...writesWith(state.writes, "held").flatMap((write) => preApprovalsOf(write, step)));
  } else if (entry.type === "write") {
    progress.writeSteps[entry.write.id] = step;
    if (hasLeft(entry)) commit(progress, step);
    // A deed's later requests share its approval, in the later rows too.
    if (entry.status === "approved" && state.writes.verdict === "approved" && progress.driver === "routine")
      progress.approvedWrites.push(...preApprovalsOf(entry.write, step));
  } else if (entry.type === "write-update" && hasLeft(entry)) {
    commit(progress, progress.writeSteps[entry.id] ?? step);
  } else if (entry.type === "handed") {
    progress.driver = entry.cursor ? "repair" : "model";
    if (entry.cursor) moveTo(progress, entry.cursor);
  } else if (entry.type === "repaired") {
    progress.repairedSteps[step] = entry.steps;
    Object.assign(progress, { driver: "routine", cursor: { ...progress.cursor, phase: "repaired" }, outcome: "done" });
  } else if (entry.type === "ended" && entry.stuck) {
    const { step: at, cause } = entry.stuck;
    if (at > step) moveTo(progress, { step: at });
    else if (cause === "rejected" || cause === "unsent") rewindRefusedStep(progress, at);
    else if (cause === "unconfirmed" || cause === "login") {
      // The page claims a success for which no write was seen, so it may have gone another way.
      if (cause === "unconfirmed" && progress.routine.steps[at]?.writes?.length) commit(progress, at);
      progress.doubted = progress.committed.includes(at);
    }
  } else if (
    (entry.type === "resumed" && ending?.status === "failed") ||
    (entry.type === "placed" && place && place.session !== entry.place.session)
  ) {
    // The page may have lost what was entered. Beginning again is safe only while nothing was committed.
    if (progress.driver !== "routine") return;
    const loop = forgetUnsent(progress);
    if (!progress.committed.length) moveTo(progress, { step: START });
    else if (loop !== undefined) moveTo(progress, { step: loop });
  }
}

function commit({ committed }: Progress, step: number): void {
  if (!committed.includes(step)) committed.push(step);
}

function moveTo(progress: Progress, cursor: Cursor): void {
  Object.assign(progress, { cursor, outcome: undefined, note: undefined, doubted: undefined });
}

/** Moves the cursor back before a press that the page refused, and before its fields, whose values may be lost. */
function rewindRefusedStep(progress: Progress, step: number): void {
  progress.committed = progress.committed.filter((each) => each !== step);
  progress.writeSteps = Object.fromEntries(Object.entries(progress.writeSteps).filter(([, at]) => at !== step));
  const last = progress.routine.steps.findLastIndex(
    (each, at) => at < step && (!("value" in each) || progress.committed.includes(at)),
  );
  moveTo(progress, { step: last + 1 });
}

/** A sign-in, a banner or the choice of a file is no deed of the row's, whatever its button says. Only a write counts. */
export function isDeed({ routine, cursor, driver }: Progress, isConsequential: unknown): boolean {
  const step = routine.steps[cursor.step];
  return !!isConsequential && !step?.optional && !(step?.do === "upload" && driver === "routine");
}

export function writesOfSteps({ replay, writes }: RunState, from: number, to = from): LoggedWrite[] {
  return writes.all.filter(({ id }) => {
    const step = replay?.writeSteps[id];
    return step !== undefined && step >= from && step <= to;
  });
}

/** The names under which a batch remembers an approved write. The second serves where its path names the row's record. */
export function preApprovalsOf(write: Write, step: number): string[] {
  const origin = URL.canParse(write.url) ? new URL(write.url).origin : write.url;
  return [preApprovalOf(write), `${write.consequence} ${write.method} ${origin} at step ${step}`];
}

/** Whether the step is expected to send something off. Until its writes are known, any step with a success check may. */
export function commits(step: RoutineStep | undefined): boolean {
  return !!(step?.consequence || step?.do === "upload" || (step?.writes ? step.writes.length : step?.expect));
}
