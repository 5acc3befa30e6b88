import { hasWords } from "../../base/text.ts";
import { isYes } from "../../lexicon/topics/yes-no.ts";
import type { Entry } from "../../schema/log.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import type { Progress } from "../../state/replay-progress.ts";
import { fits } from "../fits.ts";
import { fillIn } from "../values.ts";
import { type EntryDraft, isEntryDraft } from "./draft.ts";
import { interactionsOf } from "./interactions.ts";
import { draftsOf } from "./interpret.ts";
import { Parameters } from "./parameters.ts";
import { prune } from "./prune.ts";

/** The steps that a model took in place of the failed step, if they achieved what that step does. */
export function learnRepair(
  entries: readonly Entry[],
  { routine, values, cursor }: Progress,
): RoutineStep[] | undefined {
  const original = routine.steps[cursor.step] as RoutineStep;
  const drafts = prune(draftsOf(interactionsOf(entries)));
  const parameters = new Parameters(routine.parameters.map((each) => ({ ...each, example: values[each.name] })));
  const template = "value" in original ? original.value : undefined;
  const isIt = (draft: EntryDraft): boolean => gives(draft, fillIn(template ?? "", values));
  const own = template === undefined ? drafts.at(-1) : drafts.filter(isEntryDraft).findLast(isIt);
  if (!own) return undefined;
  if (original.do === "improvise") return [original];

  // Other fields that the model filled have steps of their own, or were not asked for.
  const steps = drafts.slice(0, drafts.indexOf(own) + 1).filter((draft) => draft === own || !isEntryDraft(draft));
  return steps.map(({ step, element, interaction }, index) => {
    const target = "target" in step && step.target && element ? { target: parameters.locatorOf(element) } : {};
    if (index < steps.length - 1) return { ...step, ...target, consequence: interaction.consequence } as RoutineStep;
    const { optional, expect, writes, site, confirms, consequence = interaction.consequence } = original;
    const kept = { optional, expect, writes, site, confirms, consequence, value: template };
    return JSON.parse(JSON.stringify({ ...step, ...target, ...kept }));
  });
}

function gives({ step }: EntryDraft, wanted: string): boolean {
  if (step.do === "check") return isYes(step.value) === isYes(wanted);
  return fits(wanted, step.value, true) || (step.do === "choose" && hasWords(step.value, wanted));
}
