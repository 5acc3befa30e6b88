// The steps that an editor can add, each as it is before the user has filled it in.

import { blockMarkedBy, blocksOf, misplacedMarker, withIds } from "../schema/blocks.ts";
import type { Routine, RoutineStep } from "../schema/routine.ts";
import type { Recipe } from "../schema/table.ts";
import { keyColumnFor, recordsNamedBy, repeatForEach } from "./edit-loop.ts";
import { newName } from "./edit-parameters.ts";
import { insertSteps, removeStep, stopWhen, wrapSteps } from "./edit-steps.ts";
import { namesUsedBy, withExactNames } from "./names.ts";
import { NO_TARGET } from "./retarget.ts";

export const ADDITIONS = [
  "fill",
  "click",
  "press",
  "open",
  "read",
  "extract",
  "if",
  "stopWhen",
  "each",
  "upload",
  "download",
  "stop",
] as const;
export type Addition = (typeof ADDITIONS)[number];

/** A list that the user has yet to point at. */
const NO_LIST: Recipe = { role: "table", name: "", headers: [], allPages: true };

/** The words that a new step begins with, in the user's language. */
export type Wording = Record<"value" | "file" | "row" | "notFound", string>;

/**
 * Adds a step at this index. A condition takes in the next step, and a loop all that follow, where that cuts no block in
 * two. Undefined where the step can't stand, as with a loop in a loop.
 */
export function withNewStep(routine: Routine, index: number, kind: Addition, words: Wording): Routine | undefined {
  const added = blankSteps(routine, kind, words);
  // A download keeps the file that the step before it brings.
  if (kind === "download" && !/^(click|press|open)$/.test(routine.steps[index - 1]?.do ?? ""))
    added.unshift({ do: "click", target: NO_TARGET });
  const [first, second] = added;
  const isBlock = (first?.do === "if" || first?.do === "each") && second?.do === "end";
  const last = kind === "each" ? routine.steps.length - 1 : index;
  const wrapped = isBlock ? wrapSteps(routine.steps, index, last, first) : undefined;
  const steps = wrapped ?? insertSteps(routine.steps, index, added);
  return misplacedMarker(steps) ? undefined : { ...routine, steps };
}

/** Moves the end of the block that opens at `start`, so that `last` is its last step. Undefined where it can't end there. */
export function withBlockEnd(steps: RoutineStep[], start: number, last: number): RoutineStep[] | undefined {
  const block = blockMarkedBy(steps, start);
  if (!block || last === block.end || last < (block.otherwise ?? start)) return undefined;
  const at = last < block.end ? last + 1 : last;
  const moved = steps.toSpliced(block.end, 1).toSpliced(at, 0, steps[block.end] as RoutineStep);
  const isWhole = !misplacedMarker(moved) && blocksOf(moved).some((each) => each.start === start && each.end === at);
  return isWhole ? moved : undefined;
}

/** What the steps of the loop at this index have in place of its row, if none of them follows that row yet. */
export function recordsToReplace(routine: Routine, index: number): string[] | undefined {
  const { steps } = routine;
  const [loop, { end = index } = {}] = [steps[index], blockMarkedBy(steps, index)];
  const inside = withExactNames(routine).steps.slice(index + 1, end);
  if (loop?.do !== "each" || inside.flatMap(namesUsedBy).includes(loop.name)) return undefined;
  return recordsNamedBy(withExactNames(routine), index + 1, end - 1);
}

/** Makes the loop's steps follow its row wherever they had `record`. `rows` are some that the list showed. */
export function followingRow(given: Routine, index: number, record: string, rows?: string[][]): Routine {
  const routine = withExactNames(given);
  const [loop, block] = [routine.steps[index], blockMarkedBy(routine.steps, index)];
  if (loop?.do !== "each" || !block) return given;
  const key = (rows && keyColumnFor(routine, record, { ...loop.list, rows })) || loop.key;
  const plain = { ...routine, steps: removeStep(routine.steps, index) };
  const looped = repeatForEach(plain, [index, block.end - 2], loop.list, key, record);
  const named = looped?.steps[index];
  if (!looped || named?.do !== "each") return given;
  return { ...looped, steps: withIds(looped.steps.with(index, { ...loop, key, name: named.name })) };
}

function blankSteps(routine: Routine, kind: Addition, words: Wording): RoutineStep[] {
  const target = NO_TARGET;
  switch (kind) {
    case "fill":
      return [{ do: "fill", target, value: "" }];
    case "click":
      return [{ do: "click", target }];
    case "press":
      return [{ do: "press", keys: ["Enter"] }];
    case "open":
      return [{ do: "open", url: "" }];
    case "read":
      return [{ do: "read", name: newName(routine, words.value), from: { in: "caption", caption: "" } }];
    case "extract":
      return [{ do: "extract", table: NO_LIST }];
    case "if":
      return [{ do: "if", when: { text: "" } }, { do: "end" }];
    case "stopWhen":
      return stopWhen({ text: "" }, "failed", words.notFound);
    case "each":
      return [{ do: "each", name: newName(routine, words.row), list: NO_LIST, key: "" }, { do: "end" }];
    case "upload":
      return [{ do: "upload", target, file: "" }];
    case "download":
      return [{ do: "download", name: newName(routine, words.file) }];
    case "stop":
      return [{ do: "stop", status: "done", reason: "" }];
  }
}
