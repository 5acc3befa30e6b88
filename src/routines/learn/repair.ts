import { hasWords } from "../../base/text.ts";
import { isYes } from "../../lexicon/topics/yes-no.ts";
import type { Entry } from "../../schema/log.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { commits, type Progress } from "../../state/replay-progress.ts";
import { fits } from "../fits.ts";
import { namesUsedBy } from "../names.ts";
import { fillIn } from "../values.ts";
import { type EntryDraft, isEntryDraft } from "./draft.ts";
import { interactionsOf } from "./interactions.ts";
import { draftsOf } from "./interpret.ts";
import { Parameters } from "./parameters.ts";
import { prune } from "./prune.ts";

export const SKIP_STEP = "skip_step";

/**
 * Whether a model may leave the step out. Without a commit a row would be called done that never arrived, and without the
 * step that picks its record, another record would be changed.
 */
export function mayDrop(step: RoutineStep | undefined): boolean {
  if (!step || commits(step) || !/^(fill|choose|check|click|press|hover)$/.test(step.do)) return false;
  const target = "target" in step ? step.target : undefined;
  return !target || (!target.within && !namesUsedBy({ do: "hover", target }).length);
}

/** The steps that a model took in place of the failed step, if they achieved what that step does. None if it left it out. */
export function learnRepair(
  entries: readonly Entry[],
  { routine, values, cursor }: Progress,
): RoutineStep[] | undefined {
  const original = routine.steps[cursor.step] as RoutineStep;
  if (entries.some(isSkip)) return [];
  const drafts = prune(draftsOf(interactionsOf(entries)));
  const parameters = new Parameters(routine.parameters.map((each) => ({ ...each, example: values[each.name] })));
  const template = "value" in original ? original.value : undefined;
  const isIt = (draft: EntryDraft): boolean => gives(draft, fillIn(template ?? "", values));
  const own = template === undefined ? drafts.at(-1) : drafts.filter(isEntryDraft).findLast(isIt);
  if (own && original.do === "improvise") return [original];
  if (!own || (original.do === "upload") !== (own.step.do === "upload")) return undefined;

  // Other fields that the model filled have steps of their own, or were not asked for.
  const steps = drafts.slice(0, drafts.indexOf(own) + 1).filter((draft) => draft === own || !isEntryDraft(draft));
  return steps.map(({ step, element, interaction }, index) => {
    const target = "target" in step && step.target && element ? { target: parameters.locatorOf(element) } : {};
    if (index < steps.length - 1) return { ...step, ...target, consequence: interaction.consequence } as RoutineStep;
    const { optional, expect, writes, site, confirms, consequence = interaction.consequence } = original;
    const kept = { optional, expect, writes, site, confirms, consequence, prompt: original.prompt, value: template };
    const file = original.do === "upload" ? original.file : undefined;
    const record = "target" in original ? original.target?.record : undefined;
    return JSON.parse(
      JSON.stringify({ ...step, ...kept, file, target: target.target && { ...target.target, record } }),
    );
  });
}

function isSkip(entry: Entry): boolean {
  return (
    entry.type === "acted" && entry.outcome === "done" && "tool" in entry.step && entry.step.tool.name === SKIP_STEP
  );
}

function gives({ step }: EntryDraft, wanted: string): boolean {
  if (step.do === "check") return isYes(step.value) === isYes(wanted);
  return fits(wanted, step.value, true) || (step.do === "choose" && hasWords(step.value, wanted));
}
