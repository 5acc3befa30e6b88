import { MessageError } from "../../base/english.ts";
import { msg } from "../../base/message.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { parseWebAddress, siteOf } from "../../gate/sites.ts";
import type { Entry } from "../../schema/log.ts";
import { MOST_STEPS, ROUTINE_VERSION, Routine, type RoutineStep, type SuccessCheck } from "../../schema/routine.ts";
import { fold } from "../../state/fold.ts";
import { repairedRoutine } from "../outcome.ts";
import { knownWritesOf } from "../replies/known-writes.ts";
import { likeliestSuccessText, pathOf } from "../success-check.ts";
import { addressTemplate } from "./address-keys.ts";
import { withHandSteps } from "./by-hand.ts";
import { type Draft, isEntryDraft, withWrites } from "./draft.ts";
import { withFileSteps } from "./file-steps.ts";
import { interactionsOf } from "./interactions.ts";
import { draftsOf } from "./interpret.ts";
import { withNewNumber } from "./new-number.ts";
import { isSignIn, leavesOneTimeDialog } from "./optional.ts";
import { Parameters } from "./parameters.ts";
import { promptTemplate } from "./prompts.ts";
import { prune } from "./prune.ts";
import { readStepOf, withReads, withReadsInOrder, withUsesOfReads } from "./reads.ts";
import { withRecordCheck } from "./record-checks.ts";

const LONGEST_NAME = 80;

/** The routine that does what a completed run did. For a replay, that is the replayed routine with any repairs. */
export function learn(entries: readonly Entry[]): Routine {
  const { status, task, url, replay } = fold(entries);
  if (status !== "completed") throw new MessageError(msg("learnIncomplete"));
  if (replay) return repairedRoutine(replay) ?? replay.routine;
  const log = withHandSteps(withReadsInOrder(entries));
  const interactions = interactionsOf(log, url);
  const all = withNewNumber(
    withWrites(prune(withReads(draftsOf(interactions), interactions, log, url)), interactions),
    task,
  );
  const first = all[0]?.step;
  const opening = first?.do === "open" && !first.newTab ? first : undefined;
  if (opening) all.shift();
  // A read changes nothing, so the steps on both sides of it are each other's neighbours.
  const drafts = all.filter((_, index) => !all[index]?.read || all.slice(index).every(({ read }) => read));
  if (all.length > MOST_STEPS) throw new MessageError(msg("learnLong", { count: MOST_STEPS }));
  const start = parseWebAddress(opening?.url ?? url)?.href;
  // A recording's title is no task, and names no record.
  const isRecording = !entries.some(({ type }) => type === "turn");
  const parameters = new Parameters([], isRecording ? "" : task, drafts);
  const home = siteOf(start ?? "");
  const startTemplate = start && addressTemplate(start, -1, parameters);
  const made = all.map((draft, index) => {
    const count = all.slice(0, index).filter(({ read }) => !read).length;
    return draft.read ? readStepOf(draft, count, parameters, home) : stepOf(drafts, count, parameters, home);
  });
  const steps = withFileSteps(withUsesOfReads(made, all, parameters), all, interactions, parameters.all);
  const format = "tabhand-routine";
  const routine = {
    format,
    version: ROUTINE_VERSION,
    id: crypto.randomUUID(),
    name: nameFor(task, drafts),
    start: startTemplate,
  };
  // Through JSON, so that no field is left that is only undefined.
  return Routine.parse(JSON.parse(JSON.stringify({ ...routine, parameters: parameters.all, steps })));
}

function stepOf(drafts: Draft[], index: number, parameters: Parameters, home?: string): RoutineStep {
  const draft = drafts[index] as Draft;
  const { interaction, element } = draft;
  const step = { ...draft.step };
  const signsIn = isSignIn(drafts, index);
  const optional = signsIn || leavesOneTimeDialog(drafts, index);
  const locator = "target" in step && step.target && element ? parameters.locatorOf(element, optional) : undefined;
  const target = locator && !optional ? withRecordCheck(locator, index, parameters) : locator;
  const expect = optional ? undefined : successCheckOf(drafts, index, parameters);
  const values = [
    ...drafts.filter(isEntryDraft).map((each) => each.step.value),
    ...parameters.known.map(({ text }) => text),
  ];
  const writes = knownWritesOf(draft.writes ?? [], values);
  return {
    ...step,
    ...(target && { target }),
    ...(isEntryDraft(draft) && {
      value: signsIn ? parameters.signInValueOf(draft) : parameters.valueOf(draft, target),
    }),
    ...(step.do === "open" && { url: addressTemplate(step.url, index, parameters) }),
    prompt: interaction.prompt && promptTemplate(interaction.prompt, parameters),
    optional: optional || undefined,
    consequence: interaction.consequence,
    site: interaction.site === home ? undefined : interaction.site,
    confirms: interaction.confirmed || undefined,
    expect,
    writes: writes.length || expect ? writes : undefined,
  } as RoutineStep;
}

/** A consequential press gets a success check, and so does the last press that submits entered values. */
function successCheckOf(drafts: Draft[], index: number, { known }: Parameters): SuccessCheck | undefined {
  const { step, interaction } = drafts[index] as Draft;
  if (!isSubmit(drafts[index]) && !(interaction.consequence && /^(click|press)$/.test(step.do))) return undefined;
  const values = drafts.filter(isEntryDraft).map((draft) => draft.step.value);
  const isLast = drafts.findLastIndex(isSubmit) === index && values.length > 0;
  if (!interaction.consequence && !isLast) return undefined;
  // A press that only opened a question is answered by the next step's target.
  const asks = drafts[index + 1]?.element?.target.inDialog && !drafts[index]?.element?.target.inDialog;
  const rows = [...drafts.flatMap(recordWordsOf), ...known.map(({ text }) => text)];
  // What a search brings differs from row to row, so its headings make no success check.
  const sure = !interaction.consequence || !!asks;
  const successLines = interaction.answers.map((lines) => likeliestSuccessText(lines, [...values, ...rows], true));
  const text =
    successLines.findLast(Boolean) ??
    likeliestSuccessText(interaction.answers.at(-1) ?? [], [...values, ...rows], sure);
  const path = pathOf(interaction.to);
  // A line of a new record's own page may be about a value that another row leaves empty, so its address will do too.
  const isRecordsPage = path.endsWith("/*") && !pathOf(interaction.from).includes("*") && !!interaction.consequence;
  const hasNotice = interaction.answers.flat().some(({ tone }) => tone === "notice");
  if (text) return isRecordsPage && !hasNotice ? { texts: [text], path } : { texts: [text] };
  const namesValue = values.some((value) => value && path.toLowerCase().includes(encodeURI(value).toLowerCase()));
  if (path !== pathOf(interaction.from) && !namesValue && interaction.consequence) return { path };
  return interaction.consequence || index < drafts.length - 1 ? undefined : {};
}

/** The words of a step's record, and its reply to a prompt. A page's answer may repeat them, and they differ by row. */
function recordWordsOf({ element, interaction: { prompt } }: Draft): string[] {
  const { near = [], inItem } = element?.surroundings ?? {};
  const texts = [...(element?.cells ?? []), ...(inItem ? near : [])].map(({ text }) => text);
  return prompt ? [...texts, prompt.reply] : texts;
}

function isSubmit(draft?: Draft): boolean {
  const { step, interaction } = draft ?? {};
  return step?.do === "press"
    ? step.keys.includes("Enter")
    : step?.do === "click" && interaction?.mark?.kind === "button";
}

function nameFor(task: string, drafts: Draft[]): string {
  const hidden = drafts.filter(isEntryDraft).filter(({ concealed, step }) => concealed && step.value);
  const rest = hidden.reduce((left, { step }) => left.replaceAll(step.value, "…"), task);
  // The task may group a card's number otherwise than it was typed.
  const words = new Redactor().withCards().text(rest).replace(/\s+/g, " ");
  return words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME - 1).toWellFormed()}…` : words;
}
