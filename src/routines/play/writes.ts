// A replay's writes: waiting for their replies, and checking those that no press of its own answers for.

import { joined, type Message, msg } from "../../base/message.ts";
import type { Cursor } from "../../schema/replay.ts";
import { writesOfSteps } from "../../state/replay-progress.ts";
import type { LoggedWrite } from "../../state/writes.ts";
import { explainVerdict, missingWrites, tellingWrites, type Verdict, verdictOn } from "../replies/verdict.ts";
import { type ReplayContext, StepFailure } from "./context.ts";
import { entriesBefore } from "./read-back.ts";
import { PATIENCE_MS } from "./seek.ts";

/** Browsers give a silent request up after about this long. */
const LONGEST_REPLY_MS = 300_000;
/** How long a field that saves itself may wait for more typing. */
const DEBOUNCE_MS = 3000;

export function writesAt({ run }: ReplayContext, from: number, to = from): LoggedWrite[] {
  return writesOfSteps(run.state, from, to);
}

export function verdictAt(context: ReplayContext, index: number): Verdict {
  return verdictOn(writesAt(context, index), context.steps[index]?.writes ?? [], context.values);
}

/** Waits until no write is on its way. With `all`, reports to other sites get a while too. */
export async function awaitReplies(context: ReplayContext, all = false): Promise<void> {
  const { run, steps } = context;
  const isOpen = ({ id }: LoggedWrite): boolean => run.guard.isUnderWay(id);
  if (!run.state.writes.all.some(isOpen)) return;
  const known = steps.flatMap(({ writes = [] }) => writes);
  for await (const waited of context.polls()) {
    const writes = run.state.writes.all;
    const awaited = all && waited < PATIENCE_MS ? writes : tellingWrites(writes, known);
    if (!awaited.some(isOpen) || waited > LONGEST_REPLY_MS) return;
  }
}

/** Throws unless the fields before this step have saved themselves as they should, and every write so far was accepted. */
export async function confirmWritesBefore(context: ReplayContext, index: number): Promise<void> {
  const unsaved = await awaitAutosaves(context, index);
  await awaitReplies(context);
  for (const at of new Set(Object.values(context.progress.writeSteps))) {
    if (at >= index) continue;
    const verdict = verdictAt(context, at);
    if (verdict.is === "none" || verdict.is === "accepted") continue;
    await context.waitUntilSettled(true);
    const cause = verdict.is === "refused" ? "rejected" : verdict.is === "unsent" ? "unsent" : "unconfirmed";
    const words = (await newError(context)) ?? verdict.words;
    throw new StepFailure(cause, joined(explainVerdict(verdict), quoting(words)), at);
  }
  if (unsaved !== undefined) {
    const cause = writesAt(context, unsaved).length ? "unconfirmed" : "unsent";
    const why = msg(cause === "unsent" ? "writeUnsent" : "writeIncomplete");
    throw new StepFailure(cause, joined(why, quoting(await newError(context))), unsaved);
  }
  const { step, before } = context.progress.cursor;
  if (!before || !entriesBefore(context, index).includes(step) || !writesAt(context, step).length) return;
  await context.waitUntilSettled(true);
  const error = await newError(context);
  if (error) throw new StepFailure("unconfirmed", joined(msg("unsureError"), quoting(error)), step);
}

/** A write that can't be held is blocked, and once it is approved the press must be made again. That is tried once. */
export function wasBlocked(context: ReplayContext, { step, before }: Cursor): boolean {
  const writes = writesAt(context, step);
  const isOfThisPress = ({ at }: LoggedWrite): boolean => !!before && at >= before.at;
  return writes.length > 0 && writes.every((write) => isOfThisPress(write) && context.run.guard.awaitsRepeat(write));
}

export function quoting(words: string | undefined): Message {
  return words ? msg("pageSays", { quote: JSON.stringify(words) }) : "";
}

/** Gives the first field that should have sent a write, and has not. */
async function awaitAutosaves(context: ReplayContext, index: number): Promise<number | undefined> {
  const { steps, progress, values } = context;
  // Where a press goes on to save the form, the fields' own saves are drafts that need not come.
  if (steps[index]?.writes?.length) return undefined;
  const entries = entriesBefore(context, index);
  const saving = entries.filter((at) => steps[at]?.writes?.length && progress.entered.includes(at));
  const lacks = (at: number, from = at): boolean =>
    missingWrites(writesAt(context, from, index), steps[at]?.writes ?? [], values).length > 0;
  if (!saving.some((at) => lacks(at))) return undefined;
  await context.run.computer.queries.leaveField();
  for await (const waited of context.polls()) {
    // The first run may have seen a field's write only once it was busy with the next field.
    const unsaved = saving.find((at) => lacks(at, waited < DEBOUNCE_MS ? at : entries[0]));
    if (unsaved === undefined || waited > PATIENCE_MS) return unsaved;
  }
}

async function newError(context: ReplayContext): Promise<string | undefined> {
  const old = context.progress.cursor.before?.lines ?? [];
  const { lines } = await context.words();
  return lines.find(({ tone, text }) => tone === "error" && !old.includes(context.run.redactor.text(text)))?.text;
}
