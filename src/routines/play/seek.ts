// Waiting for a step's target, and saying why it can't be had.

import { joined, type Message, msg } from "../../base/message.ts";
import { isConcealed } from "../../gate/secrets/in-routines.ts";
import type { Located } from "../../ports/computer.ts";
import type { Query } from "../../protocol/targets.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { type ReplayContext, StepFailure } from "./context.ts";
import { checkRecord, keyNeededBy, RECORD_PATIENCE_MS, recordFailure, withSearch } from "./record.ts";
import { Covered, dismissDialog, uncover } from "./uncover.ts";

export const PATIENCE_MS = 10_000;
/** How long to wait for a target while the page is still loading or fetching. */
export const LONGEST_PATIENCE_MS = 45_000;
/** After this long, an idle page is scrolled, and checked for an error or a sign-in form. */
const DOUBT_MS = 1000;
const AMBIGUITY_MS = 2000;
const LONGEST_QUOTE = 200;

export type EntryStep = Extract<RoutineStep, { value: string }>;

export const isEntry = (step?: RoutineStep): step is EntryStep => !!step && "value" in step;

/** Why a target that was found can't be used yet. */
export type Objection = (found: Located) => StepFailure | undefined;

export async function seek(
  context: ReplayContext,
  index: number,
  given: Query,
  objection: Objection,
  patience = PATIENCE_MS,
): Promise<Located> {
  const query = withSearch(context, index, given);
  const key = keyNeededBy(context, index, query);
  if (key?.trim() === "") throw recordFailure(key);
  let [explores, isSettled, stillSince] = [false, false, 0];
  // A click on a target in a frame is refused where a dialog of the page around it is in the way.
  if (context.progress.outcome === "refused" && query.target.frame !== undefined && query.seeks !== "option")
    await dismissDialog(context, index, query.target);
  for await (const waited of context.polls()) {
    const { count, found, busy, trouble, moved } = await context.find({ ...query, explores });
    const missing = key === undefined ? new StepFailure("target", absence(query, count)) : recordFailure(key, count);
    const fault = (await checkRecord(context, query)) ?? (found ? objection(found) : missing);
    if (!fault) return found as Located;
    if (trouble && !busy) throw new StepFailure(undefined, trouble);
    explores = !count && !busy && waited > DOUBT_MS;
    if (busy || moved) stillSince = waited;
    const isGone = fault.why === "record" && waited - stillSince > RECORD_PATIENCE_MS;
    const isLate = isGone || waited > (busy ? LONGEST_PATIENCE_MS : count > 1 ? AMBIGUITY_MS : patience);
    let dialog: string | undefined;
    if (fault instanceof Covered) {
      // What covers it may be on its way out.
      if (isSettled) dialog = await uncover(context, index, query.target);
      else await context.waitUntilSettled(true);
      isSettled = true;
    } else if (explores && query.seeks !== "option") {
      await explain(context, index, isLate && fault.why !== "record");
      // A modal dialog may take the page behind it out of reach altogether.
      if (!query.target.inDialog) dialog = await dismissDialog(context, index, query.target);
    }
    if (!isLate) continue;
    throw dialog
      ? new StepFailure(
          fault.why,
          joined(fault.coded, msg("dialogStays", { text: JSON.stringify(dialog.slice(0, LONGEST_QUOTE)) })),
        )
      : fault;
  }
  throw new Error("The polls never end.");
}

/** Whether the page is already past an optional step, as when the user is signed in. */
export async function isPast(context: ReplayContext, index: number): Promise<boolean> {
  const step = context.steps[index] as RoutineStep;
  const required = context.steps.findIndex((later, at) => at > index && !later.optional);
  const isThere = async (at: number): Promise<boolean> => {
    const each = context.steps[at];
    const target = each && "target" in each ? each.target : undefined;
    return !!target && (await context.find({ target, seeks: isEntry(each) ? "field" : "control" })).count > 0;
  };
  const canTell = "target" in (context.steps[required] ?? {});
  for await (const waited of context.polls()) {
    const [own, next] = [await isThere(index), await isThere(required)];
    // The form behind a sign-in may well have a field of the same name.
    if (own && isEntry(step)) return next && !(await context.words()).asksPassword;
    // Its "Close" may also be that of the dialog in which the routine works next.
    if (own) return next && (await isInOpenDialog(context, context.steps[required]));
    // The step before was waited for in vain, and this one would have come with it.
    const isRestOfSkipped = context.steps[index - 1]?.optional && context.progress.cursor.step < index - 1;
    if (next || isRestOfSkipped || waited > (canTell ? PATIENCE_MS : DOUBT_MS) || (await isThere(index + 1))) break;
  }
  return true;
}

async function isInOpenDialog(context: ReplayContext, step?: RoutineStep): Promise<boolean> {
  const target = step && "target" in step ? step.target : undefined;
  if (!target?.inDialog) return false;
  const { found } = await context.find({ target, seeks: isEntry(step) ? "field" : "control", readies: "point" });
  return !!found?.point;
}

/** The page shows a password field, and the steps around this one type in none. */
export function isLogin({ steps, progress }: ReplayContext, index: number, asksPassword: boolean): boolean {
  const from = steps.findLastIndex((step, at) => at < index && !isEntry(step)) + 1;
  const to = steps.findIndex((step, at) => at >= index && !isEntry(step));
  const unkept = progress.routine.parameters.filter(
    (each) => each.example === undefined || isConcealed(progress.routine, each),
  );
  const isSecret = (step: RoutineStep): boolean =>
    isEntry(step) && (step.value.includes("{{") || unkept.some(({ name }) => step.value === `{${name}}`));
  return asksPassword && !progress.routine.steps.slice(from, to < 0 ? undefined : to).some(isSecret);
}

export const SIGN_IN = msg("signInAsked");

/** Throws where the page says why the target is missing. */
async function explain(context: ReplayContext, index: number, isLate: boolean): Promise<void> {
  const { asksPassword, lines } = await context.words();
  if (isLogin(context, index, asksPassword)) throw new StepFailure("login", SIGN_IN);
  const { before, step } = context.progress.cursor;
  const complaint = lines.find(
    ({ tone, text }) => tone === "error" && !before?.lines.includes(context.run.redactor.text(text)),
  );
  if (!complaint || !before || step !== index - 1 || !isLate) return;
  // A model could not repair this either: the target is missing because the page refused the previous step.
  throw new StepFailure("value", msg("pageHeldBack", { text: JSON.stringify(complaint.text) }), step);
}

function absence({ seeks, value }: Query, count: number): Message {
  if (seeks === "option") {
    const text = JSON.stringify(value);
    return count ? msg("optionsAlike", { count, text }) : msg("optionNameless", { text });
  }
  return count ? msg("targetsAlike", { count }) : msg("targetAbsent");
}
