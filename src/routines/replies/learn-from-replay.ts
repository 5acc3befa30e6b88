// A routine that doesn't know how its commits are answered learns that from a replay that went well.

import type { ReplayOutcome } from "../../schema/replay.ts";
import { ROUTINE_VERSION, type Routine, RoutineStep } from "../../schema/routine.ts";
import { type Progress, writesOfSteps } from "../../state/replay-progress.ts";
import type { RunState } from "../../state/state.ts";
import { likeliestSuccessText } from "../success-check.ts";
import { knownWritesOf } from "./known-writes.ts";

export function learnedBy(state: RunState): ReplayOutcome["learned"] {
  const { routine, values: byName, answers } = state.replay as Progress;
  const values = Object.values(byName);
  const learned = routine.steps.flatMap((step, index) => {
    const writes = step.writes?.some(({ status }) => status) ? [] : knownWritesOf(writesOfSteps(state, index), values);
    const text = likeliestSuccessText(answers[index] ?? [], values, true);
    return writes.length ? [[index, { writes, ...(text && { expect: { texts: [text] } }) }]] : [];
  });
  return learned.length ? Object.fromEntries(learned) : undefined;
}

export function withLearned(routine: Routine, learned: NonNullable<ReplayOutcome["learned"]>): Routine {
  const steps = routine.steps.map((step, index) => ({ ...step, ...learned[index] }));
  return { ...routine, version: ROUTINE_VERSION, steps };
}

/** Adds what was learned to another copy of the routine, if that still takes the same steps from the same page. */
export function withLearnedFrom(
  replayed: Routine,
  learned: NonNullable<ReplayOutcome["learned"]>,
  copy: Routine,
): Routine {
  const deedsOf = ({ start, steps }: Routine): string =>
    JSON.stringify([start, steps.map((step) => RoutineStep.parse({ ...step, id: undefined }))]);
  return deedsOf(replayed) === deedsOf(copy) ? withLearned(copy, learned) : copy;
}
