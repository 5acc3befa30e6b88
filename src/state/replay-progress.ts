// How far a replay has come. Like the rest of a run's state, it follows from the log.

import type { Message } from "../base/message.ts";
import type { Entry, Outcome } from "../schema/log.ts";
import type { Cursor, PreApprovals, Replay } from "../schema/replay.ts";
import type { RoutineStep } from "../schema/routine.ts";
import type { RunState } from "./state.ts";
import { preApprovalOf, writesWith } from "./writes.ts";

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
  /** The steps whose commit may have reached the page. */
  committed: number[];
  /** The latest of those commits is still under way. */
  committing?: boolean;
  /** The press at the cursor had no clear result. A page that shows no error later does not prove that it worked. */
  doubted?: boolean;
  approved: PreApprovals["steps"];
  approvedWrites: string[];
  /** What a model did in place of a step. */
  repairedSteps: Record<number, RoutineStep[]>;
}

export function progressOf(replay: Replay): Progress {
  const cursor = { step: START };
  return {
    ...replay,
    driver: "routine",
    spoken: false,
    cursor,
    committed: [],
    approved: [],
    approvedWrites: [],
    repairedSteps: {},
  };
}

/** Called before the entry is applied to the rest of the state. */
export function follow(progress: Progress, state: RunState, entry: Entry): void {
  const { step } = progress.cursor;
  const { pending, ending, place } = state;
  if (entry.type === "turn" && entry.turn.cursor) moveTo(progress, entry.turn.cursor);
  else if (entry.type === "said" && progress.driver !== "repair") progress.spoken = true;
  else if (entry.type === "acting" && (entry.consequence || state.open[0]?.commits)) {
    progress.committed.push(step);
    progress.committing = true;
  } else if (entry.type === "acted") {
    const undone = entry.outcome === "withdrawn" || entry.outcome === "refused";
    if (undone && progress.committing) progress.committed.pop();
    progress.committing = false;
    if (progress.driver === "routine" && !entry.within)
      Object.assign(progress, { outcome: entry.outcome, note: entry.note });
  } else if (entry.type === "answered" && entry.answer.approve && pending?.kind === "action") {
    const { site, consequence } = pending.proposal;
    if (consequence && progress.driver === "routine") progress.approved.push({ step, site, consequence });
  } else if (entry.type === "answered" && entry.answer.approve && pending?.kind === "write") {
    if (progress.driver === "routine")
      progress.approvedWrites.push(...writesWith(state.writes, "held").map(preApprovalOf));
  } else if ((entry.type === "write" || entry.type === "write-update") && /^(sent|unheld)$/.test(entry.status ?? "")) {
    if (!progress.committed.includes(step)) progress.committed.push(step);
  } else if (entry.type === "handed") {
    progress.driver = entry.cursor ? "repair" : "model";
    if (entry.cursor) moveTo(progress, entry.cursor);
  } else if (entry.type === "repaired") {
    progress.repairedSteps[step] = entry.steps;
    Object.assign(progress, { driver: "routine", cursor: { ...progress.cursor, phase: "repaired" }, outcome: "done" });
  } else if (entry.type === "ended" && entry.stuck) {
    const { step: at, cause } = entry.stuck;
    if (at > step) moveTo(progress, { step: at });
    else if (cause === "rejected") rewindRefusedStep(progress, at);
    else if (cause === "unconfirmed" || cause === "login") progress.doubted = progress.committed.includes(at);
  } else if (
    (entry.type === "resumed" && ending?.status === "failed") ||
    (entry.type === "placed" && place && place.session !== entry.place.session)
  ) {
    // The page may have lost what was entered. Beginning again is safe only while nothing was committed.
    if (progress.driver !== "routine" || progress.committed.length) return;
    moveTo(progress, { step: START });
  }
}

function moveTo(progress: Progress, cursor: Cursor): void {
  Object.assign(progress, { cursor, outcome: undefined, note: undefined, doubted: undefined });
}

/** Moves the cursor back before a press that the page refused, and before its fields, whose values may be lost. */
function rewindRefusedStep(progress: Progress, step: number): void {
  progress.committed = progress.committed.filter((each) => each !== step);
  const last = progress.routine.steps.findLastIndex(
    (each, at) => at < step && (!("value" in each) || progress.committed.includes(at)),
  );
  moveTo(progress, { step: last + 1 });
}

/** Whether the step sends something off, as far as the first run could tell. */
export function commits(step: RoutineStep | undefined): boolean {
  return !!(step?.consequence || step?.expect);
}
