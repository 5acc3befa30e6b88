// Recognises a search among a routine's steps, for the learner and for a replay alike.

import { hasCue } from "../lexicon/terms.ts";
import { isCommand } from "../lexicon/topics/commands.ts";
import type { Locator, RoutineStep, StepOf } from "../schema/routine.ts";

const SEARCH_HINT = /^_?(q|s|query|term|keywords?)$|search|filter/i;

export interface Search {
  /** The index of the step that enters what is searched for. */
  at: number;
  step: StepOf<"fill">;
  /** Its field or its button says that it searches. Otherwise it is any form that stores nothing. */
  isCalledSo: boolean;
}

export function saysSearch({ role, name, label, hint = "" }: Locator): boolean {
  return role === "searchbox" || SEARCH_HINT.test(hint) || hasCue(`${name}. ${label ?? ""}`, "search", "filter");
}

/**
 * The search whose results the step at `index` is the first to use. `acts` tells which steps do something with a record.
 * Any other button after the field starts the search.
 */
export function searchBefore(
  steps: readonly RoutineStep[],
  index: number,
  acts: (index: number) => boolean,
): Search | undefined {
  const starts = (at: number): boolean => !acts(at) && submits(steps[at]);
  const last = steps.findLastIndex((step, at) => at < index && step.do !== "hover");
  const before = steps[last];
  // A list may narrow as the user types.
  if (before?.do === "fill") {
    const isLive = saysSearch(before.target) && !acts(last) && !starts(index);
    return isLive ? { at: last, step: before, isCalledSo: true } : undefined;
  }
  if (!before || !starts(last)) return undefined;
  const from = steps.findLastIndex((step, at) => at < last && !("value" in step)) + 1;
  const fills = steps
    .slice(from, last)
    .flatMap((step, at) => (step.do === "fill" && step.value ? { at: from + at, step } : []));
  const named = fills.findLast(({ step }) => saysSearch(step.target));
  const fill = named ?? fills.at(-1);
  return (
    fill && { ...fill, isCalledSo: !!named || ("target" in before && !!before.target && saysSearch(before.target)) }
  );
}

function submits(step?: RoutineStep): boolean {
  if (step?.do === "press") return step.keys.includes("Enter");
  if (step?.do !== "click") return false;
  const { role, name } = step.target;
  return role === "button" || (isCommand(name) && (saysSearch(step.target) || hasCue(name, "adjust"))) || !name;
}
