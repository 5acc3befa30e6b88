import { keyOf, type Parameter, type Routine, type RoutineStep } from "../../schema/routine.ts";
import { mapTemplates } from "../edit.ts";
import { fillIn } from "../values.ts";

/**
 * Fits steps that were recorded apart into a routine that has `known` parameters. A new parameter with the name or the
 * example of a known one is that one. The steps lose their ids, which the routine may use already.
 */
export function stepsForRoutine(recorded: Routine, known: Parameter[]): Pick<Routine, "steps" | "parameters"> {
  const twinOf = ({ name, example }: Parameter): Parameter | undefined =>
    known.find((each) => keyOf(each.name) === keyOf(name)) ??
    known.find((each) => !!example && each.kind !== "checkbox" && each.example === example);
  const names = Object.fromEntries(recorded.parameters.map((each) => [each.name, `{${(twinOf(each) ?? each).name}}`]));
  return {
    steps: recorded.steps.map(({ id: _, ...step }) => mapTemplates(step as RoutineStep, (text) => fillIn(text, names))),
    parameters: [...known, ...recorded.parameters.filter((each) => !twinOf(each))],
  };
}
