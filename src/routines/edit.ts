import type { Condition, Locator, Routine, RoutineStep } from "../schema/routine.ts";
import { fillIn } from "./values.ts";

/** Renames the parameters, also in the steps that use them. `names` is in the parameters' order. */
export function renameParameters(routine: Routine, names: Record<number, string>): Routine {
  const parameters = routine.parameters.map((each, index) => ({ ...each, name: names[index]?.trim() ?? each.name }));
  const renamed = Object.fromEntries(
    routine.parameters.map(({ name }, index) => [name, `{${parameters[index]?.name}}`]),
  );
  return {
    ...routine,
    parameters,
    steps: routine.steps.map((step) => mapTemplates(step, (text) => fillIn(text, renamed))),
  };
}

/** Removes the parameters that no step uses any more. */
export function edited(routine: Routine): Routine {
  const templates: string[] = [];
  for (const step of routine.steps) mapTemplates(step, (text) => String(templates.push(text)));
  const parameters = routine.parameters.filter(({ name }) => templates.some((text) => text.includes(`{${name}}`)));
  return { ...routine, parameters };
}

/** Changes each text of the step that may name a parameter. */
export function mapTemplates(step: RoutineStep, change: (template: string) => string): RoutineStep {
  const mapped = { ...step };
  if ("value" in mapped) mapped.value = change(mapped.value);
  if ("instruction" in mapped) mapped.instruction = change(mapped.instruction);
  if ("target" in mapped && mapped.target) mapped.target = mapLocator(mapped.target, change);
  if (mapped.do === "read") mapped.from = mapTexts(mapped.from, ["caption", "record", "before", "after"], change);
  if (mapped.do === "if") mapped.when = mapCondition(mapped.when, change);
  if (mapped.do === "stop") mapped.reason = change(mapped.reason);
  if (mapped.do === "upload") mapped.file = change(mapped.file);
  if (mapped.do === "download" && mapped.saveAs) mapped.saveAs = change(mapped.saveAs);
  return mapped;
}

function mapLocator(target: Locator, change: (template: string) => string): Locator {
  return mapTexts(target, ["name", "within"], change);
}

function mapCondition(when: Condition, change: (template: string) => string): Condition {
  if ("target" in when) return { ...when, target: mapLocator(when.target, change) };
  return "text" in when ? mapTexts(when, ["text"], change) : mapTexts(when, ["value", "is"], change);
}

function mapTexts<Owner extends object>(
  owner: Owner,
  fields: (keyof Owner)[],
  change: (text: string) => string,
): Owner {
  const present = fields.filter((field) => typeof owner[field] === "string");
  return { ...owner, ...Object.fromEntries(present.map((field) => [field, change(owner[field] as string)])) };
}
