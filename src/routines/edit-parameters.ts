// Changes to a routine's named values. Each also changes the steps that use them.

import { freeName } from "../base/free-name.ts";
import { bareLabel } from "../base/text.ts";
import { isConcealed } from "../gate/secrets/in-routines.ts";
import { keyOf, type Parameter, type Routine, type RoutineStep } from "../schema/routine.ts";
import { mapAllTemplates } from "./edit.ts";
import { definedNames, withExactNames } from "./names.ts";
import { literal, namesIn, replaceNames } from "./template.ts";

const LONGEST_NAME = 100;

/** Renames a parameter, or a value that a step reads. */
export function renameValue(routine: Routine, from: string, to: string): Routine {
  const parameters = routine.parameters.map((each) => (each.name === from ? { ...each, name: to } : each));
  const steps = routine.steps.map((step) => ("name" in step && step.name === from ? { ...step, name: to } : step));
  const renamed = replaceName({ ...routine, parameters, steps }, from, `{${to}}`);
  // A parameter may have been a secret by its name alone, and must stay one.
  const isExposed = (parameter: Parameter, index: number): boolean =>
    isConcealed(routine, routine.parameters[index] as Parameter) && !isConcealed(renamed, parameter);
  return {
    ...renamed,
    parameters: parameters.map((each, at) => (isExposed(each, at) ? { ...each, concealed: true } : each)),
  };
}

/** Makes a parameter of a name that the steps already have in braces. Its kind follows from the step that enters it. */
export function adoptName(routine: Routine, name: string): Routine {
  const step = routine.steps.find((each) => "value" in each && each.value === `{${name}}`);
  const parameter = { name: name.trim(), kind: kindFor(step) };
  // It gets no default, so that no run enters a blank unnoticed. Without one it would pass for a secret, unless it says so.
  const concealed = isConcealed(routine, { ...parameter, example: "" });
  return withParameter(routine, { ...parameter, concealed });
}

/** Makes the braces around a name plain text. */
export function keepAsText(routine: Routine, name: string): Routine {
  return replaceName(routine, name, literal(`{${name}}`));
}

/** Puts a parameter's default in its place, so that it is the same in every run. */
export function makeFixed(routine: Routine, { name, example = "" }: Parameter): Routine {
  const parameters = routine.parameters.filter((each) => each.name !== name);
  const inAddress = (address: string): string =>
    replaceNames(address, only(name, encodeURIComponent(example.toWellFormed())));
  const steps = routine.steps.map((step) => (step.do === "open" ? { ...step, url: inAddress(step.url) } : step));
  const start = routine.start && inAddress(routine.start);
  return replaceName({ ...routine, start, parameters, steps }, name, literal(example));
}

export function withParameter(routine: Routine, parameter: Parameter): Routine {
  return { ...routine, parameters: [...routine.parameters, parameter] };
}

export function withoutUnusedParameters(given: Routine): Routine {
  const routine = withExactNames(given);
  const used = new Set<string>();
  mapAllTemplates(routine, (template) => {
    for (const name of namesIn(template)) used.add(name);
    return template;
  });
  return { ...routine, parameters: routine.parameters.filter(({ name }) => used.has(name)) };
}

export function kindFor(step?: RoutineStep): Parameter["kind"] {
  return step?.do === "choose" ? "choice" : step?.do === "check" ? "checkbox" : "text";
}

/** A valid name like `wanted`, with a number if the routine has that one already. */
export function newName(routine: Routine, wanted: string): string {
  const plain = bareLabel(wanted.replace(/[{}=\s]+/g, " "));
  return freeName(plain.slice(0, LONGEST_NAME).toWellFormed().trim() || "Value", definedNames(routine));
}

function replaceName(routine: Routine, name: string, replacement: string): Routine {
  return mapAllTemplates(routine, (template) => replaceNames(template, only(name, replacement)));
}

function only(name: string, replacement: string): (each: string) => string | undefined {
  return (each) => (keyOf(each) === keyOf(name) ? replacement : undefined);
}
