import type { Routine, RoutineStep } from "../schema/routine.ts";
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
  if ("target" in mapped && mapped.target) {
    const { name, within } = mapped.target;
    mapped.target = { ...mapped.target, name: change(name), within: within && change(within) };
  }
  return mapped;
}
