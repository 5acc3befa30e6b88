import type { RoutineStep } from "../../src/schema/routine.ts";
import type { Editing } from "./editing.ts";

/** What each part of a step's fields is given. */
export interface StepProps<Step extends RoutineStep = RoutineStep> {
  editing: Editing;
  step: Step;
  index: number;
}
