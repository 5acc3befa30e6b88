// The record that a row is about: whether a step's target belongs to it, and what to say where it can't be had.

import { msg } from "../../base/message.ts";
import { holdsKey, isCode } from "../../base/record-keys.ts";
import type { BoundLocator, Query } from "../../protocol/targets.ts";
import type { Parameter, RoutineStep } from "../../schema/routine.ts";
import { namesUsedBy } from "../../state/names-used.ts";
import { commits } from "../../state/replay-progress.ts";
import { type Search, searchBefore } from "../searches.ts";
import { type BoundOpen, startOf } from "./bind.ts";
import { type ReplayContext, StepFailure } from "./context.ts";

/** How long an idle page gets to show a record. A list has had its time by then, so the row can fail at once. */
export const RECORD_PATIENCE_MS = 2500;

/** The query, with what was searched for just before its step. */
export function withSearch({ steps }: ReplayContext, index: number, query: Query): Query {
  const { target, seeks } = query;
  if (seeks === "option" || target.partial === "result") return query;
  // A whole key in its own place rules a namesake out.
  const isPlaced =
    target.keyColumn !== undefined ||
    !!target.between ||
    (target.keyed !== undefined && !target.partial && !target.within);
  const isTyped = seeks === "field" && target.role !== "checkbox";
  const search = isPlaced || isTyped ? undefined : searchAt(steps, index);
  const searched = target.result ?? (search?.isCalledSo ? search.step.value : undefined);
  return searched ? { ...query, target: { ...target, searched } } : query;
}

/** The key of the record that the step needs, if it needs one. A model must not stand in then: it could pick a namesake. */
export function keyNeededBy(context: ReplayContext, index: number, { target, seeks }: Query): string | undefined {
  if (seeks === "option") return undefined;
  const before =
    context.steps.findLast((step, at) => at < index && !step.optional && step.do !== "hover") ??
    startOf(context.progress);
  const search = searchAt(context.steps, index);
  const searched = search?.isCalledSo && (search.at < index - 1 || seeks === "control") ? search.step.value : "";
  const opened = before?.do === "open" ? (before as BoundOpen).keyed : undefined;
  return target.keyed ?? target.result ?? (searched || opened);
}

/** Whether the step picks from a menu, and the row has no value for it. As with a list, that leaves it as it is. */
export function picksNothing(
  { progress: { routine, values } }: Pick<ReplayContext, "progress">,
  index: number,
): boolean {
  const step = routine.steps[index];
  const isEmpty = ({ name, kind }: Parameter): boolean => kind === "choice" && !values[name]?.trim();
  // A choice that was entered earlier may also name a record, and then it can't be left out.
  const isOwn = ({ name }: Parameter): boolean =>
    routine.steps.findIndex((each) => namesUsedBy(each, [name]).length) === index;
  return (
    step?.do === "click" &&
    routine.parameters.some((each) => step.target.name === `{${each.name}}` && isEmpty(each) && isOwn(each))
  );
}

export function recordFailure(key: string, count = 0): StepFailure {
  const text = JSON.stringify(key);
  if (count > 1) return new StepFailure("record", msg("recordAmbiguous", { count, text }));
  return new StepFailure("record", key.trim() ? msg("recordNotFound", { text }) : msg("recordKeyless"));
}

/** Objects unless the page shows the whole key of the record that the target must be about. */
export async function checkRecord(
  context: ReplayContext,
  { target: { record }, seeks }: Query,
): Promise<StepFailure | undefined> {
  if (!record || seeks === "option") return undefined;
  const key = context.run.given.expand(record.key);
  const { lines } = await context.words(true);
  // A code may stand anywhere on its record's page.
  const isShown = lines.some(({ text }) => holdsKey(text, key, record.between) || (isCode(key) && holdsKey(text, key)));
  return isShown ? undefined : recordFailure(record.key);
}

function searchAt(steps: RoutineStep[], index: number): Search | undefined {
  return searchBefore(steps, index, (at) => {
    const step = steps[at];
    const { within, result, keyed }: Partial<BoundLocator> = step?.do === "click" ? step.target : {};
    return commits(step) || [within, result, keyed].some((key) => key !== undefined);
  });
}
