import { accessSync, constants, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { messageOf } from "../src/base/async.ts";
import { MessageError } from "../src/base/english.ts";
import { sitesOf } from "../src/gate/routine-sites.ts";
import { describeRoutineStep } from "../src/routines/describe.ts";
import { LARGEST_ROUTINE_BYTES, readRoutine, TOO_LARGE, writeRoutine } from "../src/routines/file.ts";
import type { Routine, Values } from "../src/schema/routine.ts";
import { commits } from "../src/state/replay-progress.ts";
import type { RunEvent } from "./events.ts";
import type { Link } from "./link.ts";

export function readRoutineFile(path: string): Routine {
  try {
    if (statSync(path).size > LARGEST_ROUTINE_BYTES) throw new MessageError(TOO_LARGE);
    return readRoutine(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new InvalidArgumentError(error instanceof TypeError ? "Save the file as UTF-8." : messageOf(error));
  }
}

/** Reads `--set` after the parsing, whose own errors would quote a value that may be a password. */
export function readValues(command: Command): Values | undefined {
  const { set } = command.opts<{ set?: string[] }>();
  const values = new Map<string, string>();
  for (const pair of set ?? []) {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) return command.error("error: --set: Write it as NAME=VALUE.");
    if (values.has(name)) command.error(`error: --set: ${JSON.stringify(name)} is given twice.`);
    values.set(name, value);
  }
  return set && Object.fromEntries(values);
}

/** Checks the path before the run, so that the user doesn't pay for a run whose routine can't be saved. */
export function writablePath(path: string): string {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!path || existing?.isDirectory()) throw new Error("Name a file, not a folder.");
    accessSync(existing ? path : dirname(path), constants.W_OK);
    return path;
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export async function saveRoutine(link: Link, runId: string, file: string): Promise<RunEvent> {
  try {
    const routine = await link.send("learnRoutine", { runId });
    writeFileSync(file, writeRoutine(routine));
    return { type: "saved", file, parameters: routine.parameters.map(({ name }) => name) };
  } catch (cause) {
    throw new Error(`The task is done, but its routine was not saved: ${messageOf(cause)}`, { cause });
  }
}

/** A file may come from anyone, so what it would do is shown before it runs. */
export function reviewOf(routine: Routine, url?: string): RunEvent {
  const sites = sitesOf({ ...routine, start: url ?? routine.start });
  return { type: "routine", sites, commits: routine.steps.filter(commits).map(describeRoutineStep) };
}
