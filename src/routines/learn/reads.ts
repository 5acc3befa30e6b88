// The values that a run read, or copied from page to page, become steps that read their places anew.

import { freeName } from "../../base/free-name.ts";
import { hasWords, keyOf } from "../../base/text.ts";
import type { Entry } from "../../schema/log.ts";
import type { Cell, Place } from "../../schema/place.ts";
import type { RoutineStep, StepOf } from "../../schema/routine.ts";
import { namesUsedBy } from "../../state/names-used.ts";
import type { Draft } from "./draft.ts";
import { type Interaction, interactionsOf } from "./interactions.ts";
import type { KnownValue, Parameters } from "./parameters.ts";
import { SHORTEST_PIECE, withNames } from "./read-values.ts";
import { withRecordCheck } from "./record-checks.ts";

/** Moves each value that was found to be copied to where its page showed it. */
export function withReadsInOrder(entries: readonly Entry[]): readonly Entry[] {
  const isLate = (entry: Entry): boolean => entry.type === "read" && entry.seenAt !== undefined;
  const late = entries.filter(isLate);
  if (!late.length) return entries;
  return entries.flatMap((entry, index) => [
    ...late.filter((each) => each.type === "read" && each.seenAt === index),
    ...(isLate(entry) ? [] : [entry]),
  ]);
}

export function withReads(
  drafts: Draft[],
  interactions: Interaction[],
  entries: readonly Entry[],
  url: string,
): Draft[] {
  const all = [...drafts];
  for (const [index, entry] of entries.entries()) {
    if (entry.type !== "read" || !entry.place) continue;
    const { name, value, place, keys, site } = entry;
    if (all.some(({ step, read }) => step.do === "read" && step.name === name && read?.value === value)) continue;
    const count = interactionsOf(entries.slice(0, index), url).length;
    const later = all.findIndex(({ interaction }) => interactions.indexOf(interaction) >= count);
    const draft = readDraft(
      { do: "read", name, from: place },
      { value, keys },
      interactions[count - 1]?.to ?? url,
      site,
    );
    all.splice(later < 0 ? all.length : later, 0, draft);
  }
  return all;
}

export function readDraft(step: StepOf<"read">, read: Draft["read"], url: string, site?: string): Draft {
  const effects = { changes: [], confirmed: false, answers: [], writes: [] };
  const interaction = { step: { tool: { name: "read_value", args: {} } }, site, from: url, to: url, ...effects };
  return { step, interaction, read };
}

/** The step under a name of its own, with its row chosen by a parameter where one can. Later steps follow its value. */
export function readStepOf(draft: Draft, index: number, parameters: Parameters, home?: string): StepOf<"read"> {
  const step = draft.step as StepOf<"read">;
  const { value = "", keys = [], isUnasked } = draft.read ?? {};
  const { site } = draft.interaction;
  const from = { ...step.from, ...recordAmong(keys, parameters) };
  for (const side of ["before", "after"] as const) from[side] &&= withNames(from[side], parameters.known);
  const name = freeName(
    step.name,
    [...parameters.known, ...parameters.all].map((each) => each.name),
  );
  const about = isUnasked || from.record ? undefined : recordCheckAt(index, parameters);
  parameters.know(name, value);
  return { ...step, name, from, about, site: site === home ? undefined : site };
}

/** The record that the page showed before the step at this index. A commit that follows makes its own check too. */
function recordCheckAt(index: number, parameters: Parameters): StepOf<"read">["about"] {
  const checked = parameters.known.map(({ isChecked }) => isChecked);
  const { record } = withRecordCheck({ role: "", name: "" }, index, parameters);
  for (const [at, value] of parameters.known.entries()) value.isChecked = checked[at];
  return record;
}

function recordAmong(keys: Cell[], parameters: Parameters): Partial<Place> {
  const sourceOf = ({ text }: Cell): KnownValue | undefined =>
    parameters.known.findLast((each) => keyOf(each.text) === keyOf(text));
  const isNamed = ({ text }: Cell): boolean => text.length >= SHORTEST_PIECE && hasWords(parameters.task, text);
  // A short value, such as a quantity, may equal a cell of the row by chance.
  const byLength = keys.toSorted((a, b) => b.text.length - a.text.length);
  const isGiven = (cell: Cell): boolean => parameters.all.some(({ name }) => name === sourceOf(cell)?.name);
  // A value that was read from this same row says less about it than one that the user gives.
  const key = byLength.find(isGiven) ?? byLength.find(isNamed) ?? byLength.find(sourceOf);
  if (!key) return {};
  const { name } = sourceOf(key) ?? parameters.addKey(key.header ?? "Record", key.text);
  return { record: `{${name}}`, keyColumn: key.header, context: undefined };
}

/** Adds to each read what its later uses have shown. */
export function withUsesOfReads(steps: RoutineStep[], drafts: Draft[], { known }: Parameters): RoutineStep[] {
  return steps.map((step, index) => {
    if (step.do !== "read") return step;
    // A row does not go wrong for want of a value that nobody asked for, and only its results would have.
    const isSpare = drafts[index]?.read?.isUnasked && !steps.some((later) => namesUsedBy(later, [step.name]).length);
    return { ...step, as: known.find(({ name }) => name === step.name)?.as, optional: isSpare || undefined };
  });
}
