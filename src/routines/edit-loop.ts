// Turns the steps that were done for one record of a list into a loop over all of them.

import { freeName } from "../base/free-name.ts";
import { keyOf, wholeWords } from "../base/text.ts";
import { nameFor } from "../places/describe.ts";
import { namesReadBy, type Routine, type RoutineStep } from "../schema/routine.ts";
import type { Recipe } from "../schema/table.ts";
import { namesUsedBy } from "../state/names-used.ts";
import { mapTemplates } from "./edit.ts";
import { wrapSteps } from "./edit-steps.ts";

/** A list as the user pointed at it. `rows` are those that its page showed, by the order of its headers. */
export interface PointedList extends Pick<Recipe, "role" | "name" | "headers" | "shape"> {
  rows?: string[][];
}

/** What chooses the record in these steps: a `{Parameter}`, or else fixed words of its row. Likeliest first. */
export function recordsNamedBy({ parameters, steps }: Routine, first: number, last: number): string[] {
  const targets = steps.slice(first, last + 1).flatMap((step) => ("target" in step && step.target) || []);
  const names = parameters.map(({ name }) => name);
  const named = steps.slice(first, last + 1).flatMap((step) => {
    const { value: _value, ...choosing } = step as RoutineStep & { value?: string };
    return namesUsedBy(choosing as RoutineStep, names).map((name) => `{${name}}`);
  });
  const fixed = [...targets.map(({ within }) => within), targets[0]?.role === "link" ? targets[0].name : undefined];
  return [...new Set([...named, ...fixed.filter((text) => text && !text.includes("{"))])] as string[];
}

/** The column that holds the record's key: the one that has its example, or else the one that is named as it is. */
export function keyColumnFor(
  { parameters }: Routine,
  record: string,
  { headers, rows = [] }: PointedList,
): string | undefined {
  const parameter = parameters.find(({ name }) => record === `{${name}}`);
  const text = keyOf(parameter?.example ?? record);
  const holding = headers.find((header, at) => header && rows.some((row) => keyOf(row[at] ?? "") === text));
  return holding ?? headers.find((header) => parameter && keyOf(header) === keyOf(parameter.name));
}

/**
 * Repeats the steps from `first` to `last` for each row of the list, on all its pages. Wherever they had `record`, they
 * get that row's cell under `key`. Undefined where the steps can't be a loop, or would not follow the row.
 */
export function repeatForEach(
  routine: Routine,
  [first, last]: [number, number],
  { role, name: title, headers, shape }: PointedList,
  key: string,
  record: string | undefined = recordsNamedBy(routine, first, last)[0],
): Routine | undefined {
  if (!record) return undefined;
  const isInside = (at: number): boolean => at >= first && at <= last;
  const parameter = routine.parameters.find(({ name }) => record === `{${name}}`);
  const outside = [routine.start, ...routine.steps.filter((_, at) => !isInside(at))];
  const isStillUsed = (name: string): boolean =>
    JSON.stringify(outside).includes(JSON.stringify(`{${name}}`).slice(1, -1));
  const parameters = routine.parameters.filter((each) => each !== parameter || isStillUsed(each.name));
  const name = freeName(nameFor({ in: "cell", column: key }) ?? "Record", [
    ...parameters.map((each) => each.name),
    ...namesReadBy(routine.steps),
  ]);
  const follow = (text: string): string =>
    parameter
      ? text.split(record).join(`{${name}}`)
      : text.replace(new RegExp(wholeWords(record), "giu"), () => `{${name}}`);
  const steps = routine.steps.map((step, at) => (isInside(at) ? mapTemplates(step, follow) : step));
  if (!steps.some((step, at) => isInside(at) && namesUsedBy(step, [name]).length)) return undefined;
  const list = { role, name: title, headers, shape, allPages: true };
  const wrapped = wrapSteps(steps, first, last, { do: "each", name, list, key });
  return wrapped && { ...routine, parameters, steps: wrapped };
}
