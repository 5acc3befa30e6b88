import type { PlacedValue } from "../../schema/place.ts";
import type { ControlSnapshot, FieldChange } from "../../schema/recording.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import type { LoggedWrite } from "../../state/writes.ts";
import type { Interaction } from "./interactions.ts";

/** A step with its values still as they were entered, and what is known of how it came about. */
export interface Draft {
  step: RoutineStep;
  interaction: Interaction;
  element?: ControlSnapshot | FieldChange;
  /** What a field held before the run first changed it. */
  before?: string;
  /** The select went back to its old option after this choice. */
  resets?: true;
  /** Its value is a password or the like. */
  concealed?: boolean;
  writes?: LoggedWrite[];
  /** For a read. `isUnasked`: neither the model nor the user named the value. */
  read?: Omit<PlacedValue, "place"> & { isUnasked?: boolean };
}

export type EntryDraft = Draft & {
  step: Extract<RoutineStep, { value: string }>;
  element: ControlSnapshot | FieldChange;
};

export const isEntryDraft = (draft?: Draft): draft is EntryDraft => !!draft && "value" in draft.step;

/** Gives each draft its writes. Those of an input that made no step, such as a Tab, go to the step before it. */
export function withWrites(drafts: Draft[], interactions: Interaction[]): Draft[] {
  let owner: Draft | undefined;
  for (const interaction of interactions) {
    const own = drafts.findLast((draft) => draft.interaction === interaction);
    // A press without a step was an attempt that the page refused.
    owner = own ?? (interaction.consequence ? undefined : owner);
    if (owner) owner.writes = [...(owner.writes ?? []), ...interaction.writes];
  }
  return drafts;
}

/** The same control, also in a page that the server has drawn anew. */
export function sameControl({ element: a }: Draft, { element: b }: Draft): boolean {
  const facts = ({ target, twinned, cells }: ControlSnapshot | FieldChange): string =>
    JSON.stringify([target.role, target.name, target.hint, target.frame, twinned && cells[0]?.text]);
  return !!a && !!b && facts(a) === facts(b);
}
