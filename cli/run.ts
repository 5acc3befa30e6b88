import { abortable, messageOf, withDeadline } from "../src/base/async.ts";
import type { Ending, RunConfig, RunSummary } from "../src/schema/log.ts";
import { defaultProfile } from "./environment.ts";
import { trialEventOf } from "./events.ts";
import { saveTable } from "./files.ts";
import { Follower } from "./follow.ts";
import type { RunInvocation } from "./invocation.ts";
import type { Link, Workplace } from "./link.ts";
import { reviewOf, saveRoutine } from "./routine-file.ts";
import { writeSingle } from "./rows/single.ts";
import { optionsOf, setSessionCredentials, takeOver } from "./setup.ts";
import type { Output } from "./terminal.ts";
import type { Surroundings } from "./workplace.ts";

const STOP_MS = 3000;
const SAVE_MS = 60_000;
const TIDY_MS = 3000;
const STALLED = "A download has stalled, so its file is not whole.";
const KEEP_REPAIR = "A model repaired the routine for this replay. With --save FILE, a replay keeps its repairs.";

/** Carries out `run`, `resume` and `replay`. Whatever happens, it prints the result and closes the browser. */
export async function runToEnd(
  invocation: RunInvocation,
  { output, open }: Surroundings,
  signal: AbortSignal,
): Promise<Ending["status"]> {
  const profile = invocation.profile ?? (invocation.command === "resume" ? defaultProfile() : undefined);
  let browser: Workplace | undefined;
  let beginning: Promise<Begun> | undefined;
  let runId: string | undefined;
  let ending: Ending;
  let isDone = false;
  try {
    browser = await open({ profile, replays: invocation.command !== "run" || !!invocation.save }, signal);
    beginning = begin(browser.link, output, invocation, signal);
    const begun = await abortable(beginning, signal);
    runId = begun.runId;
    const readOnly = invocation.readOnly || begun.follower.refusesWrites || undefined;
    output.show({ type: "started", runId, task: begun.task, readOnly });
    ending = await abortable(begun.follower.toEnd(signal), signal);
    if (ending.withheld) output.show(trialEventOf(ending.withheld));
    isDone = ending.status === "completed";
    // Closing the browser would cut a download off.
    if (isDone && !(await browser.link.downloadsEnded(signal))) output.show({ type: "notice", text: STALLED });
    if (isDone && invocation.save) output.show(await saveRoutine(browser.link, runId, invocation.save));
    else if (isDone && begun.follower.repaired) output.show({ type: "notice", text: KEEP_REPAIR });
  } catch (error) {
    if (signal.aborted && browser && beginning) runId = (await stop(browser.link, beginning)) ?? runId;
    // Once the run is done, `resume` would find nothing, or take up an older run.
    ending = signal.aborted
      ? { status: "cancelled" }
      : { status: "failed", error: messageOf(error), resumable: !!runId && !isDone };
  }
  output.withdraw();
  if (invocation.command === "replay" && invocation.out && browser && runId) {
    await writeSingle(invocation.out, browser.link, runId, invocation).catch((error) => {
      ending = { status: "failed", error: `The results could not be written: ${messageOf(error)}` };
    });
  } else if (browser && runId && invocation.out) {
    try {
      const saving = saveTable(browser.link, runId, invocation.out);
      output.show(await withDeadline(saving, SAVE_MS, () => new Error("The browser did not answer.")));
    } catch (error) {
      const unwritten = `${invocation.out} was not written: ${messageOf(error)}`;
      if (ending.status === "completed") ending = { status: "failed", error: unwritten };
      else output.show({ type: "notice", text: unwritten });
    }
  }
  const resumable = ending.status === "failed" ? !!(profile && ending.resumable) : undefined;
  output.show({ type: "result", ...ending, resumable, runId });
  if (browser && runId) {
    await withDeadline(browser.link.send("tidied", {}), TIDY_MS, () => new Error("Too slow.")).catch(() => {});
  }
  await browser?.close(ending.status === "completed");
  return ending.status;
}

interface Begun {
  runId: string;
  task: string;
  follower: Follower;
}

async function begin(link: Link, output: Output, invocation: RunInvocation, signal: AbortSignal): Promise<Begun> {
  const tabId = await takeOver(link, invocation);
  const keepsProfile = !!invocation.profile || invocation.command === "resume";
  const follow = (runId: string): Follower => new Follower(link, output, runId, keepsProfile);
  if (invocation.command === "run") {
    const { task, url } = invocation;
    await setSessionCredentials(link, invocation, url ?? "");
    signal.throwIfAborted();
    const runId = await link.send("start", {
      task,
      tabId,
      url,
      options: optionsOf(invocation),
      files: invocation.attach,
    });
    return { runId, task, follower: follow(runId) };
  }
  if (invocation.command === "replay") {
    const { routine, set: values = {}, url, trial } = invocation;
    output.show(reviewOf(routine, url));
    await setSessionCredentials(link, invocation, url ?? routine.start ?? "", { needsKey: false });
    signal.throwIfAborted();
    const runId = await link.send("replay", { routine, values, tabId, url, trial, options: optionsOf(invocation) });
    return { runId, task: routine.name, follower: follow(runId) };
  }
  const unfinished = (await link.send("runs", {})).find(isUnfinished);
  if (!unfinished)
    throw new Error("There is no unfinished run to resume. Give the --profile and --browser that it had.");
  const { id: runId, task, url } = unfinished;
  const follower = follow(runId);
  const configs = await follower.skipHistory();
  const { provider, model, baseUrl, points, textOnly, hostedTools: tool } = configs.at(-1) as RunConfig;
  // The run keeps its own server, so that its key and history never go to the profile's by accident.
  const flags =
    (invocation.provider ?? provider) === provider
      ? { provider, model, baseUrl, points, textOnly, tool, ...invocation }
      : invocation;
  const earlier = configs.map((config) => config.provider);
  await setSessionCredentials(link, flags, url, { earlier, needsKey: !follower.replays });
  signal.throwIfAborted();
  await link.send("resume", {
    runId,
    tabId,
    options: optionsOf(flags),
    values: "set" in invocation ? invocation.set : undefined,
  });
  return { runId, task, follower };
}

function isUnfinished({ status, resumable }: RunSummary): boolean {
  return status === "running" || status === "waiting" || resumable;
}

/** Returns the id of the run that was stopped. If there is none yet, or no answer, closing the browser stops all. */
function stop(link: Link, beginning: Promise<Begun>): Promise<string | undefined> {
  const stopping = beginning.then(({ runId }) => link.send("stop", { runId }).then(() => runId));
  return withDeadline(stopping, STOP_MS, () => new Error("The run did not stop.")).catch(() => undefined);
}
