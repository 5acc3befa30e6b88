// These are all the functions of the speech model. None approves, answers or resumes a run, or sets a run's options.

import { english } from "../base/english.ts";
import { reasonOf } from "../base/message.ts";
import type { Redactor } from "../gate/secrets/redactor.ts";
import type { Result } from "../ports/voice-channel.ts";
import type { Line } from "../protocol/voice.ts";
import type { RunState } from "../state/state.ts";
import { StartArguments } from "./briefing.ts";
import { reportOnRun } from "./report.ts";
import type { SpeechConsent } from "./speech-consent.ts";

/** What the speech model may do with runs. A method that fails rejects with a message for the model. */
export interface Tasks {
  start(task: string): Promise<void>;
  current(): Promise<RunState>;
  /** Resolves to the stopped run's task. */
  stop(): Promise<string>;
  redactor(): Redactor;
}

export interface CallContext {
  tasks: Tasks;
  consent: SpeechConsent;
  show(line: Line): void;
  /** Aborts when the model withdraws the call, or the voice is turned off. */
  signal: AbortSignal;
}

export interface FunctionResult {
  result: Result;
  /** The result may hold text that a page wrote. */
  untrusted?: boolean;
}

const UNASKED = "Not started: the user has not spoken since the last task or report. Ask them what they want.";

export async function carryOut(name: string, args: unknown, context: CallContext): Promise<FunctionResult> {
  const { tasks, show, signal } = context;
  try {
    signal.throwIfAborted();
    switch (name) {
      case "start_task":
        return { result: await start(args, context) };
      case "check_task":
        return { result: { output: reportOnRun(await tasks.current(), tasks.redactor()) }, untrusted: true };
      case "stop_task":
        show({ kind: "stopped", text: await tasks.stop() });
        return { result: { output: "Stopped." } };
      default:
        return { result: { error: "There is no such function." } };
    }
  } catch (error) {
    return { result: { error: tasks.redactor().text(english(reasonOf(error))) } };
  }
}

async function start(args: unknown, { tasks, consent, show, signal }: CallContext): Promise<Result> {
  const task = StartArguments.safeParse(args).data?.task;
  if (!task) return { error: "Give `task`, a text of at most 2,000 characters." };
  const asked = await consent.claim();
  signal.throwIfAborted();
  if (asked) await tasks.start(task);
  show({ kind: asked ? "started" : "refused", text: tasks.redactor().text(task) });
  return asked ? { output: "Started." } : { error: UNASKED };
}
