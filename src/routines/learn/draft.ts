import type { ControlSnapshot, FieldChange } from "../../schema/recording.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import type { Interaction } from "./interactions.ts";

/** A step with its values still as they were entered, and what is known of how it came about. */
export interface Draft {
  step: RoutineStep;
  interaction: Interaction;
  element?: ControlSnapshot | FieldChange;
  /** What a field held before the run first changed it. */
  before?: string;
  /** Its value is a password or the like. */
  concealed?: boolean;
}

export type EntryDraft = Draft & {
  step: Extract<RoutineStep, { value: string }>;
  element: ControlSnapshot | FieldChange;
};

export const isEntryDraft = (draft?: Draft): draft is EntryDraft => !!draft && "value" in draft.step;

/** The same control, also in a page that the server has drawn anew. */
export function sameControl({ element: a }: Draft, { element: b }: Draft): boolean {
  const facts = ({ target, twinned, cells }: ControlSnapshot | FieldChange): string =>
    JSON.stringify([target.role, target.name, target.hint, target.frame, twinned && cells[0]?.text]);
  return !!a && !!b && facts(a) === facts(b);
}
