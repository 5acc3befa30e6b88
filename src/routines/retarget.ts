// Puts what the user pointed at, or recorded, in a step's place. A step that followed a parameter goes on following it,
// whichever record the user happened to show.

import { siteOf } from "../gate/sites.ts";
import type { Place } from "../schema/place.ts";
import type { ControlSnapshot } from "../schema/recording.ts";
import { keyOf, type Locator, type Routine, type RoutineStep } from "../schema/routine.ts";
import type { Recipe } from "../schema/table.ts";
import { kindFor, makeFixed, newName, renameValue, withoutUnusedParameters, withParameter } from "./edit-parameters.ts";
import { insertSteps, replaceStep } from "./edit-steps.ts";
import { Parameters } from "./learn/parameters.ts";
import { definedNames } from "./names.ts";
import { namesIn } from "./template.ts";

/** The target of a step that was just added, until the user points at one or names it. */
export const NO_TARGET: Locator = { role: "", name: "" };

export type Recording = Pick<Routine, "steps" | "parameters">;

/** `url` is the address of the control's document. */
export function withControl(routine: Routine, index: number, control: ControlSnapshot, url: string): Routine {
  const step = routine.steps[index] as RoutineStep;
  const site = siteOf(url) === siteOf(routine.start ?? "") ? undefined : siteOf(url);
  const target = keepingKey(routine, targetOf(step), locatorOf(routine, control));
  const put = (changed: RoutineStep, into = routine): Routine => ({
    ...into,
    steps: into.steps.with(index, { ...changed, site }),
  });
  if (step.do === "if") return put({ ...step, when: { target, not: step.when.not } });
  if (!("value" in step)) return put({ ...step, target } as RoutineStep);
  const verb = control.takes === "checkbox" ? "check" : control.takes === "choice" ? "choose" : "fill";
  const { reformats: _, ...entry } = { reformats: undefined, ...step, target };
  if (step.target.role) return put(verb === "check" ? { ...entry, do: verb } : { ...step, target });
  if (step.value) return put({ ...entry, do: verb });
  // A new field gets a column of its own, as it would have in a recording.
  const name = newName(routine, target.label || target.name || target.hint || "");
  const filled: RoutineStep = { ...entry, do: verb, value: `{${name}}` };
  const { takes: kind = kindFor(filled), value: example, options } = control;
  return put(filled, withParameter(routine, { name, kind, example, options }));
}

/** A step that was just added takes the name that the page gives its value. */
export function withPlace(routine: Routine, index: number, shown: { place: Place; name: string }): Routine {
  const step = routine.steps[index];
  if (step?.do !== "read") return routine;
  const { record } = shown.place;
  const parameter = record && routine.parameters.find(({ example = "" }) => keyOf(example) === keyOf(record));
  const followed = namesIn(step.from.record ?? "").length ? step.from.record : undefined;
  const from = { ...shown.place, record: record && (parameter ? `{${parameter.name}}` : (followed ?? record)) };
  const placed = { ...routine, steps: routine.steps.with(index, { ...step, from }) };
  const isNew = step.from.caption === "" && shown.name && keyOf(shown.name) !== keyOf(step.name);
  return isNew ? renameValue(placed, step.name, newName(routine, shown.name)) : placed;
}

export function withList(routine: Routine, index: number, shown: Omit<Recipe, "allPages">): Routine {
  const step = routine.steps[index];
  const { role, name, headers, shape } = shown;
  const put = (changed: RoutineStep): Routine => ({ ...routine, steps: routine.steps.with(index, changed) });
  if (step?.do === "extract") {
    const { twin: _, columns = [], ...rest } = step.table;
    const kept = columns.filter(({ from }) => headers.includes(from));
    return put({ ...step, table: { ...rest, role, name, headers, shape, ...(kept.length > 0 && { columns: kept }) } });
  }
  if (step?.do !== "each") return routine;
  const key = step.key && headers.includes(step.key) ? step.key : (headers.find(Boolean) ?? "");
  return put({ ...step, key, list: { ...step.list, role, name, headers, shape } });
}

export function withRecordingAt(routine: Routine, index: number, { steps, parameters }: Recording): Routine {
  return withParametersOf({ ...routine, steps: insertSteps(routine.steps, index, steps) }, parameters);
}

/** The last recorded step of the old one's kind takes over its value and its record. */
export function withRecordingFor(routine: Routine, index: number, { steps, parameters }: Recording): Routine {
  const old = routine.steps[index] as RoutineStep;
  const heir = steps.findLast((step) => ("value" in old ? "value" in step : step.do === old.do));
  const replacements = steps.map((step) => {
    if (step !== heir) return step;
    const target = "target" in step && step.target && { target: keepingKey(routine, targetOf(old), step.target) };
    const value = "value" in old && { value: old.value, keepIfEmpty: old.keepIfEmpty };
    return { ...step, ...target, ...value, optional: old.optional ?? step.optional } as RoutineStep;
  });
  return withParametersOf({ ...routine, steps: replaceStep(routine.steps, index, replacements) }, parameters);
}

function withParametersOf(routine: Routine, recorded: Routine["parameters"]): Routine {
  const fresh = recorded.filter(({ name }) => !routine.parameters.some((each) => each.name === name));
  const used = withoutUnusedParameters({ ...routine, parameters: fresh }).parameters;
  return { ...routine, parameters: [...routine.parameters, ...used] };
}

function targetOf(step: RoutineStep): Locator | undefined {
  const owner = step.do === "if" ? step.when : step;
  return "target" in owner ? owner.target : undefined;
}

/** Words that equal a parameter's default follow that parameter. Any others stay fixed, for the user to see. */
function locatorOf(routine: Routine, control: ControlSnapshot): Locator {
  const parameters = new Parameters([...routine.parameters]);
  const steps: RoutineStep[] = [{ do: "click", target: parameters.locatorOf(control) }];
  const fixed = parameters.all.slice(routine.parameters.length).reduce(makeFixed, { ...routine, steps });
  return targetOf(fixed.steps[0] as RoutineStep) as Locator;
}

/** The target that was shown, with the old one's way of telling its record, unless it has found such a way itself. */
function keepingKey(routine: Routine, old: Locator | undefined, shown: Locator): Locator {
  const target = { ...shown, record: old?.record ?? shown.record };
  if (!old || ![old.name, old.within, old.result].some((text) => namesIn(text ?? "").length)) return target;
  const known = definedNames(routine);
  const follows = (text = ""): boolean => namesIn(text).some((name) => known.includes(name));
  const { name, within, result, partial, between, keyColumn, keyPlace, also } = old;
  if (!also && [shown.name, shown.within, shown.result].some(follows)) return target;
  const key = { within, result, partial, between, keyColumn, keyPlace, also };
  if (!namesIn(name).length) return { ...target, ...key };
  if (shown.role === old.role) return { ...target, ...key, name };
  return { ...target, ...key, within: name, partial: partial && "within", keyColumn: old.column };
}
