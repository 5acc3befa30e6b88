// Which of a routine's values are passwords or card numbers, and what stands in their place wherever they are stored.

import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { Parameter, Routine, RoutineStep } from "../../schema/routine.ts";
import { findCardNumbers } from "./card-numbers.ts";

/** Stands for a concealed value in a spreadsheet's row, in results and in a schedule. */
export const HIDDEN = "[hidden]";

const LEARNED_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export const holdsCardNumber = (text: string): boolean => findCardNumbers(text).length > 0;

/** Whether every value of the parameter is a secret, as far as the routine's file tells. */
export function isConcealed(routine: Routine, parameter: Parameter): boolean {
  const { name, kind, example, concealed } = parameter;
  if (concealed !== undefined) return concealed;
  if (kind !== "text" && kind !== "number") return false;
  // The learner keeps an example of all but a secret. A hand-written file may simply have no examples.
  const keepsExamples = LEARNED_ID.test(routine.id) || routine.parameters.some((each) => each.example !== undefined);
  if (example === undefined && kind === "text" && keepsExamples) return true;
  const labels = routine.steps.flatMap((step) =>
    step.do === "fill" && fills(step, parameter) ? [step.target.name, step.target.label, step.target.hint] : [],
  );
  return [name, ...labels].some((label) => label && sensitiveKindNamedBy(label));
}

/** Whether the step enters the parameter's value, alone or among other words. */
export function fills(step: RoutineStep | undefined, { name }: Parameter): boolean {
  return !!step && "value" in step && step.value.includes(`{${name}}`);
}

/** Tells whether a value of the parameter at an index is a secret. An empty one gives nothing away. */
export function secretTestFor(routine: Routine): (value: string, index: number) => boolean {
  const concealed = routine.parameters.map((parameter) => isConcealed(routine, parameter));
  return (value, index) => !!value && (concealed[index] || holdsCardNumber(value));
}

/** For a parameter that turned out to fill a password or card field. */
export function withConcealed(routine: Routine, name: string): Routine {
  const parameters = routine.parameters.map((each) => (each.name === name ? { ...each, concealed: true } : each));
  return { ...routine, parameters };
}

/** The routine as a log or a batch may hold it. Someone may have written a password in its file as an example. */
export function withoutSecretExamples(routine: Routine): Routine {
  const isSecret = secretTestFor(routine);
  if (!routine.parameters.some(({ example = "" }, index) => isSecret(example, index))) return routine;
  const parameters = routine.parameters.map((parameter, index) => {
    const { example = "", ...rest } = parameter;
    return isSecret(example, index) || isConcealed(routine, parameter) ? { ...rest, concealed: true } : parameter;
  });
  return { ...routine, parameters };
}
