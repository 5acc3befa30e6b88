// Giving a page the files that a row names, or one that the replay has downloaded.

import { joined, msg, reasonOf } from "../../base/message.ts";
import { looksLikeError } from "../../lexicon/topics/complaint.ts";
import { addAttachments, givableFiles } from "../../run/attachments.ts";
import { depthsOf } from "../../schema/blocks.ts";
import type { Cursor } from "../../schema/replay.ts";
import { namesReadBy, type StepOf } from "../../schema/routine.ts";
import { namesUsedBy } from "../../state/names-used.ts";
import { fileNamesIn, passesOn } from "../files.ts";
import { clickOn, type PlannedAction, type ReplayContext, StepFailure } from "./context.ts";
import { newsOf, pageBefore } from "./news.ts";
import { entriesBefore, readBack } from "./read-back.ts";
import { type Objection, PATIENCE_MS, seek } from "./seek.ts";
import { Covered } from "./uncover.ts";
import { awaitReplies, confirmWritesBefore, quoting, writesAt } from "./writes.ts";

export async function upload(
  context: ReplayContext,
  step: StepOf<"upload">,
  cursor: Cursor,
): Promise<PlannedAction | undefined> {
  const { step: index, phase } = cursor;
  if (phase === "pressed" || phase === "repaired") return confirm(context, step, cursor);
  const files = await filesFor(context, index);
  if (!files.length) return undefined;
  if (phase === "opened") {
    await context.waitUntilSettled(true);
    const does = { name: "attach_files", args: { files, drop: !!step.drop } };
    return { phase: "pressed", does, before: await pageBefore(context, step) };
  }
  // Many pages send the whole form as soon as they have the file.
  await readBack(context, entriesBefore(context, index));
  await confirmWritesBefore(context, index);
  const objection: Objection = ({ disabled, point }) => {
    if (disabled) return new StepFailure("target", msg("targetStaysDisabled"));
    return point ? undefined : new Covered(msg("targetCovered"));
  };
  const found = await seek(context, index, { target: step.target, seeks: "control", readies: "point" }, objection);
  if (!step.drop || !found.point) return clickOn(found, "opened");
  return { phase: "opened", does: { type: "move", at: found.point, modifiers: [] } };
}

/** A row whose file is missing fails before its first step, and not after it has made half a record. */
export async function requireFiles(context: ReplayContext): Promise<void> {
  const { steps } = context.progress.routine;
  for (const [index, step] of steps.entries()) {
    if (step.do !== "upload" || depthsOf(steps)[index] || namesUsedBy(step, namesReadBy(steps)).length) continue;
    await filesFor(context, index);
  }
}

/** The names by which `attach_files` knows the step's files. An empty cell names none. */
async function filesFor(context: ReplayContext, index: number): Promise<string[]> {
  const { steps } = context.progress.routine;
  const cell = (context.steps[index] as StepOf<"upload">).file.trim();
  const find = passesOn(steps[index] as StepOf<"upload">, steps) ? findDownload : findGiven;
  const names = fileNamesIn(cell);
  // A file's own name may hold a semicolon.
  const whole = names.length > 1 ? await find(context, cell) : undefined;
  if (whole) return [whole];
  const files: string[] = [];
  for (const name of names) {
    const file = await find(context, name);
    if (!file) throw new StepFailure("value", msg("fileNotGiven", { name: JSON.stringify(name) }));
    files.push(file);
  }
  return files;
}

async function findDownload({ run }: ReplayContext, name: string): Promise<string | undefined> {
  return givableFiles(run.state).findLast((file) => "download" in file && file.download.keptAs === name)?.name;
}

/** The file is attached to the run as it is first named, so that it outlasts a restart of the background. */
async function findGiven({ run, progress }: ReplayContext, name: string): Promise<string | undefined> {
  const attached = (): string | undefined =>
    run.state.attachments.find((file) => (file.namedBy ?? file.name) === name)?.name;
  if (attached()) return attached();
  const file = await run.environment.files.given(name, run.signal).catch((error: unknown) => {
    run.signal.throwIfAborted();
    throw new StepFailure("value", reasonOf(error));
  });
  run.signal.throwIfAborted();
  // A trial sends nothing, so a file of that name with other contents shows as much.
  const given = file ?? (progress.trial ? new File([name], name.replace(/.*[\\/]/, "")) : undefined);
  if (given) addAttachments(run.journal, [given], run.redactor, name);
  return attached();
}

/** A page that uploads at once must have its answer before the form is sent, or the record would lack its file. */
async function confirm(
  context: ReplayContext,
  step: StepOf<"upload">,
  { step: index, before }: Cursor,
): Promise<undefined> {
  await context.waitUntilSettled(true);
  for await (const waited of context.polls()) {
    const hasSent = writesAt(context, index).length > 0;
    if (hasSent) {
      await awaitReplies(context);
      await context.waitUntilSettled(true);
      await confirmWritesBefore(context, index + 1);
    }
    const news = newsOf(context, step, await context.words(), before);
    const complaint = news.find(({ tone, text }) => tone === "error" || (tone === "notice" && looksLikeError(text)));
    if (complaint)
      throw new StepFailure(hasSent ? "unconfirmed" : "value", joined(msg("fileRefused"), quoting(complaint.text)));
    if (hasSent || !step.writes?.length) return;
    if (waited > PATIENCE_MS) throw new StepFailure("unsent", joined(msg("writeUnsent"), quoting(news[0]?.text)));
  }
}
