// Recognises a search among a routine's steps, for the learner and for a replay alike.

import { hasCue } from "../lexicon/terms.ts";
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

/** The search whose results the step at `index` is the first to use. `stores` tells which steps send something off. */
export function searchBefore(
  steps: readonly RoutineStep[],
  index: number,
  stores: (index: number) => boolean,
): Search | undefined {
  const last = steps.findLastIndex((step, at) => at < index && step.do !== "hover");
  const before = steps[last];
  if (!before || stores(last)) return undefined;
  // A list may narrow as the user types.
  if (before.do === "fill") return saysSearch(before.target) ? { at: last, step: before, isCalledSo: true } : undefined;
  const submits = before.do === "click" || (before.do === "press" && before.keys.includes("Enter"));
  const from = steps.findLastIndex((step, at) => at < last && !("value" in step)) + 1;
  const fills = steps
    .slice(from, last)
    .flatMap((step, at) => (step.do === "fill" && step.value ? { at: from + at, step } : []));
  const named = fills.findLast(({ step }) => saysSearch(step.target));
  const fill = named ?? fills.at(-1);
  if (!submits || !fill) return undefined;
  const isButton = !!before.target && saysSearch(before.target);
  // After a list has narrowed, a click on anything but a button is already the pick of a result.
  if (
    before.do === "click" &&
    !isButton &&
    (before.target.role !== "button" || before.target.within !== undefined || before.target.result !== undefined)
  )
    return undefined;
  return { ...fill, isCalledSo: !!named || isButton };
}
