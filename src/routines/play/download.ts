// Waiting for the files that a replay's pages send. It is done only once each of them is whole on the disk.

import { joined, msg, reasonOf } from "../../base/message.ts";
import type { Naming } from "../../ports/user-files.ts";
import type { Download } from "../../schema/file.ts";
import { LONGEST_STALL_MS } from "../../schema/file-limits.ts";
import type { StepOf } from "../../schema/routine.ts";
import { namingOf } from "../files.ts";
import { type ReplayContext, StepFailure } from "./context.ts";
import { PATIENCE_MS } from "./seek.ts";
import { quoting } from "./writes.ts";

/** A server may take this long to make a report. */
const LONGEST_MAKING_MS = 300_000;

export async function download(context: ReplayContext, step: StepOf<"download">, index: number): Promise<undefined> {
  const { journal, environment } = context.run;
  // The step makes no turn of its own, so it comes again if the replay was interrupted before the next.
  const sinceTurn = journal.entries.slice(journal.entries.findLastIndex(({ type }) => type === "turn"));
  if (sinceTurn.some((entry) => entry.type === "read" && entry.name === step.name)) return;
  await awaitBeginning(context, !step.optional);
  const names = await keepAll(context, ownDownloads(context), namingAt(context, index));
  environment.files.announce(undefined);
  context.note({ type: "read", name: step.name, value: names.join("; ") });
}

/** Called before each step, since a browser can name a file only as it begins. */
export function announceDownload(context: ReplayContext, index: number): void {
  if (context.steps[index + 1]?.do === "download") context.run.environment.files.announce(namingAt(context, index + 1));
}

/** A press may also bring a file that no step speaks of, as in a routine of version 1. */
export async function finishDownloads(context: ReplayContext): Promise<void> {
  if (await context.run.computer.downloads.isHeld()) await awaitBeginning(context, false);
  await keepAll(context, ownDownloads(context), namingOf({}, {}));
}

function namingAt({ bound: { routine, values } }: ReplayContext, index: number): Naming {
  return namingOf(routine.steps[index] as StepOf<"download">, values);
}

/** Those that have yet to be kept. One that a failed pass of a loop has left behind must not get the next record's name. */
function ownDownloads({ run: { journal, state } }: ReplayContext): Download[] {
  const unkept = state.downloads.filter(({ keptAs }) => keptAs === undefined);
  const passBegan = (unkept.length && journal.entries.findLast(({ type }) => type === "passing")?.at) || 0;
  return unkept.filter(({ startedAt }) => startedAt >= passBegan);
}

async function awaitBeginning(context: ReplayContext, isRequired: boolean): Promise<void> {
  const { computer, state } = context.run;
  let idleSince = 0;
  for await (const waited of context.polls()) {
    const isHeld = await computer.downloads.isHeld();
    if (!isHeld && ownDownloads(context).length) return;
    // A person may be answering the browser's question.
    if (isHeld && waited > (state.config.attended ? LONGEST_STALL_MS : PATIENCE_MS))
      throw new StepFailure(undefined, msg("downloadWithheld"));
    if (isHeld) continue;
    const { busy, lines } = await context.words();
    if (busy && waited < LONGEST_MAKING_MS) idleSince = waited;
    else if (!isRequired) return;
    if (waited - idleSince < PATIENCE_MS) continue;
    const telling = lines.find(({ tone }) => tone === "error") ?? lines[0];
    throw new StepFailure("value", joined(msg("downloadNone"), quoting(telling?.text)));
  }
}

async function keepAll(context: ReplayContext, downloads: Download[], nameOf: Naming): Promise<string[]> {
  const { run } = context;
  const names: string[] = [];
  for (const begun of downloads) {
    try {
      const download = await awaitEnd(context, begun);
      const keptAs = run.redactor.text(await run.environment.files.keep(download, nameOf, run.signal));
      run.record({ type: "downloaded", download: { ...download, keptAs } });
      names.push(keptAs);
    } catch (error) {
      run.signal.throwIfAborted();
      // A replay that is resumed must not meet this file again.
      run.record({ type: "downloaded", download: { ...begun, keptAs: "" } });
      throw new StepFailure("value", reasonOf(error));
    }
  }
  return names;
}

async function awaitEnd(context: ReplayContext, download: Download): Promise<Download> {
  const failing = (code: "downloadBroke" | "downloadStalled"): StepFailure =>
    new StepFailure("value", msg(code, { name: JSON.stringify(download.name) }));
  let last = { bytes: -1, waited: 0 };
  for await (const waited of context.polls()) {
    const { state, bytes } = await context.run.computer.downloads.progressOf(download);
    if (state === "complete") return { ...download, state, bytes };
    if (state === "interrupted") throw failing("downloadBroke");
    if (bytes !== last.bytes) last = { bytes, waited };
    else if (waited - last.waited > LONGEST_STALL_MS) throw failing("downloadStalled");
  }
  throw new Error("The polls never end.");
}
