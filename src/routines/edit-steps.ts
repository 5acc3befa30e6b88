// Changes to a routine's list of steps. Each keeps its blocks whole and its ids unique.

import { blockMarkedBy, misplacedMarker, opensBlock, withIds } from "../schema/blocks.ts";
import type { Condition, RoutineStep, StepOf } from "../schema/routine.ts";

type Steps = readonly RoutineStep[];

export function insertSteps(steps: Steps, index: number, added: Steps): RoutineStep[] {
  const taken = new Set(steps.map(({ id }) => id));
  return withIds(
    steps.toSpliced(index, 0, ...added.map((step) => (taken.has(step.id) ? { ...step, id: undefined } : step))),
  );
}

/** The last of the new steps keeps the old one's id, because it has that step's effect. */
export function replaceStep(steps: Steps, index: number, replacements: Steps): RoutineStep[] {
  const last = replacements.length - 1;
  const added = replacements.map((step, at) => ({ ...step, id: at === last ? steps[index]?.id : undefined }));
  return withIds(steps.toSpliced(index, 1, ...added));
}

/**
 * Removing an `if`, an `each` or an `end` removes the block's other markers, and keeps the steps inside. The steps after
 * an `else` go with it, since they were never meant to run together with those before it.
 */
export function removeStep(steps: Steps, index: number): RoutineStep[] {
  const block = blockMarkedBy(steps, index);
  if (!block) return steps.toSpliced(index, 1);
  const { start, end, otherwise = end } = block;
  const isGone = (at: number): boolean =>
    (at >= otherwise && at < end) || (index !== block.otherwise && (at === start || at === end));
  return steps.filter((_, at) => !isGone(at));
}

/** Moves a step by one place, which may take it into a block or out of one. Undefined where that would break a block. */
export function moveStep(steps: Steps, index: number, by: 1 | -1): RoutineStep[] | undefined {
  const [step, other] = [steps[index], steps[index + by]];
  if (!step || !other || (blockMarkedBy(steps, index) && blockMarkedBy(steps, index + by))) return undefined;
  return steps.with(index, other).with(index + by, step);
}

/** Puts the steps from `first` to `last` in a new block. Undefined where that would cut another block in two, or nest loops. */
export function wrapSteps(
  steps: Steps,
  first: number,
  last: number,
  opener: StepOf<"if" | "each">,
): RoutineStep[] | undefined {
  const inside = steps.slice(first, last + 1);
  const wrapped = [...steps.slice(0, first), opener, ...inside, { do: "end" } as const, ...steps.slice(last + 1)];
  return misplacedMarker(inside) || misplacedMarker(wrapped) ? undefined : withIds(wrapped);
}

/** Gives the `if` at this index a second branch, at its end. */
export function addOtherwise(steps: Steps, index: number): RoutineStep[] {
  const block = opensBlock(steps[index]) ? blockMarkedBy(steps, index) : undefined;
  const canHave = block && steps[index]?.do === "if" && block.otherwise === undefined;
  return canHave ? insertSteps(steps, block.end, [{ do: "else" }]) : [...steps];
}

/** The steps that end a row when the condition holds, as in "if the page says No results, fail as not found". */
export function stopWhen(when: Condition, status: StepOf<"stop">["status"], reason: string): RoutineStep[] {
  return [{ do: "if", when }, { do: "stop", status, reason }, { do: "end" }];
}
