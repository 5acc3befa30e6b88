import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { abortable } from "../src/base/async.ts";
import { describeRoutineStep } from "../src/routines/describe.ts";
import { writeRoutine } from "../src/routines/file.ts";
import type { Routine } from "../src/schema/routine.ts";
import type { RecordInvocation } from "./invocation.ts";
import type { Bridge } from "./launcher/bridge.ts";
import { launch } from "./launcher/launch.ts";
import { withSites } from "./secrets.ts";
import { takeOver } from "./setup.ts";
import { Terminal } from "./terminal.ts";

const BEGUN = "Recording. Do the job in the browser, then press Done there, or Enter here. Ctrl+C saves nothing.";
const CLOSED = "The browser was closed, so the routine ends with the last step that is shown here.";

/** Carries out `record`: opens a window, and saves what the user does there as a routine. */
export async function record(flags: RecordInvocation, dist: string, signal: AbortSignal): Promise<"completed"> {
  const { headless = false, profile, scale, url, save } = flags;
  const terminal = new Terminal(process, !!flags.json, []);
  const browser = await launch({ dist, browser: flags.browser, headless, profile, scale, signal });
  const { bridge } = browser;
  let routine: Routine | undefined;
  try {
    const tabId = await takeOver(bridge, flags);
    const secrets = withSites(flags.secrets, url);
    await bridge.send("setSessionCredentials", { keys: {}, secrets });
    const id = await bridge.send("startRecording", { tabId, url, afterwards: "nothing" });
    terminal.show({ type: "notice", text: BEGUN });
    // A lost command is noticed by the loop below.
    createInterface({ input: process.stdin }).on("line", () => void bridge.send("finishRecording", {}).catch(() => {}));
    const following = follow(bridge, id, (latest) => {
      showChanges(terminal, routine, latest);
      routine = latest;
    });
    await abortable(following, signal);
  } catch (error) {
    // What the user has done so far is not thrown away with their window.
    if (signal.aborted || !routine?.steps.length) throw error;
    terminal.show({ type: "notice", text: CLOSED });
  } finally {
    await browser.close();
  }
  if (!routine?.steps.length) throw new Error(`No step was recorded, so ${save} was not written.`);
  writeFileSync(save, writeRoutine(routine));
  terminal.show({ type: "saved", file: save, parameters: routine.parameters.map(({ name }) => name) });
  for (const name of new Set(JSON.stringify(routine.steps).match(/(?<=\{\{)\w+(?=\}\})/g))) {
    const text = `The password is not in the file. Give it to a replay with --secret ${name}=VARIABLE.`;
    terminal.show({ type: "notice", text });
  }
  return "completed";
}

/** Resolves when the recording has ended. One that was discarded has no routine. */
async function follow(bridge: Bridge, id: string, onRoutine: (routine?: Routine) => void): Promise<void> {
  for (;;) {
    await bridge.changed();
    const recording = await bridge.send("recording", { id });
    // A recording that has grown too long keeps the routine that it had.
    if (!recording || recording.routine) onRoutine(recording?.routine);
    if (recording?.status !== "recording") return;
  }
}

/** A later input can change an earlier step, as when a click turns out to be a choice. That step is then shown again. */
function showChanges(terminal: Terminal, before: Routine | undefined, now: Routine | undefined): void {
  const shown = before?.steps.map(describeRoutineStep) ?? [];
  for (const [index, text] of (now?.steps.map(describeRoutineStep) ?? []).entries())
    if (text !== shown[index]) terminal.show({ type: "recorded", step: index + 1, text });
}
