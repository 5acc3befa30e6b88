// What a replay has read, which branches it took and how far its loops have come. It follows from the log.

import { blockMarkedBy } from "../schema/blocks.ts";
import type { Entry } from "../schema/log.ts";
import type { Pass, PassName } from "../schema/pass.ts";
import type { Cursor } from "../schema/replay.ts";
import type { StepOf, Values } from "../schema/routine.ts";
import { loopName, withPass } from "./passes.ts";
import type { Progress } from "./replay-progress.ts";
import type { RunState } from "./state.ts";

type Read = Record<string, { value: string; site?: string }>;

export interface OpenPass extends PassName {
  /** The indices of the loop's `each` and `end`, and the record's place in its list. */
  start: number;
  end: number;
  number: number;
  /** What had been read, and how many approvals had been given, when it began. */
  before: { read: Read; steps: number; writes: number };
}

export interface Flow {
  read: Read;
  /** By step, whether its condition held. */
  branches: Record<number, boolean>;
  /** By step, a loop's records as its list first had them, and the list's address. */
  lists: Record<number, { records: string[]; url: string }>;
  /** The places among the run's tables of those that were gathered for a loop, and are no results. */
  listTables: number[];
  /** The list was opened anew since the last pass, so it was seen from its first page on. */
  isListFresh?: boolean;
  passes: Pass[];
  pass?: OpenPass;
}

export const flowOf = (earlier: Pass[] = []): Flow => ({
  read: {},
  branches: {},
  lists: {},
  listTables: [],
  passes: earlier,
});

export function valuesRead(read: Read): Values {
  return Object.fromEntries(Object.entries(read).map(([name, { value }]) => [name, value]));
}

/** Returns where the entry moves the cursor, if it does. */
export function followFlow(progress: Progress, { tables }: RunState, entry: Entry): Cursor | undefined {
  const { flow, routine } = progress;
  if (entry.type === "read") flow.read = { ...flow.read, [entry.name]: { value: entry.value, site: entry.site } };
  else if (entry.type === "branched") flow.branches[entry.step] = entry.holds;
  else if (entry.type === "extracting" && routine.steps[progress.cursor.step]?.do === "each")
    flow.listTables.push(tables.length);
  else if (entry.type === "listed") {
    const { step, records, url } = entry;
    flow.lists[step] = { records, url };
    flow.isListFresh = false;
    return { step };
  } else if (entry.type === "turn" && entry.turn.cursor) {
    const { step, phase } = entry.turn.cursor;
    flow.isListFresh ||= step < 0 || (routine.steps[step]?.do === "each" && phase === "opened");
  } else if (entry.type === "passing") return beginPass(progress, entry.step, entry.pass, entry.site);
  else if (entry.type === "passed" && flow.pass) return endPass(progress, flow.pass, entry);
  return undefined;
}

function beginPass(progress: Progress, start: number, number: number, site?: string): Cursor {
  const { flow, routine, approved, approvedWrites } = progress;
  const step = routine.steps[start] as StepOf<"each">;
  const record = flow.lists[start]?.records[number] ?? "";
  const before = { read: flow.read, steps: approved.length, writes: approvedWrites.length };
  const { end = start } = blockMarkedBy(routine.steps, start) ?? {};
  flow.pass = { loop: loopName(step), record, start, end, number, before };
  flow.read = { ...flow.read, [step.name]: { value: record, site } };
  return { step: start + 1, pass: number };
}

function endPass(progress: Progress, pass: OpenPass, ending: Pick<Pass, "status" | "sent" | "reason">): Cursor {
  const { flow, standing, approved, approvedWrites } = progress;
  flow.passes = withPass(flow.passes, passOf(flow, pass, ending));
  // What the user approved for one record covers those that are left, as the question said.
  progress.standing = {
    sites: standing?.sites ?? [],
    steps: [...(standing?.steps ?? []), ...approved.splice(pass.before.steps)],
    writes: [...new Set([...(standing?.writes ?? []), ...approvedWrites.splice(pass.before.writes)])],
  };
  forgetPass(progress, pass);
  return { step: pass.start };
}

export function passOf(flow: Flow, pass: OpenPass, ending: Pick<Pass, "status" | "sent" | "reason">): Pass {
  const { loop, record, before } = pass;
  const { status, sent, reason } = ending;
  const own = Object.entries(flow.read).filter(([name, value]) => before.read[name] !== value);
  return { loop, record, status, sent, reason, values: valuesRead(Object.fromEntries(own)) };
}

/** The next pass takes the same steps, and must find nothing of this one in what is known of them. */
function forgetPass(progress: Progress, pass: OpenPass): void {
  const isOutside = (step: number): boolean => !isInPass(pass, step);
  progress.committed = progress.committed.filter(isOutside);
  progress.entered = progress.entered.filter(isOutside);
  progress.writeSteps = Object.fromEntries(Object.entries(progress.writeSteps).filter(([, at]) => isOutside(at)));
  Object.assign(progress.flow, { pass: undefined, read: pass.before.read, isListFresh: false });
}

export const isInPass = (pass: OpenPass | undefined, step: number): boolean =>
  !!pass && step > pass.start && step <= pass.end;

/**
 * The page may have lost what was entered, so whatever sent nothing is to be done again. Returns the step to go on
 * from, if the replay was in a loop that can be taken up there.
 */
export function forgetUnsent(progress: Progress): number | undefined {
  const { flow, committed, cursor, routine } = progress;
  const { pass } = flow;
  if (committed.some((step) => isInPass(pass, step))) return undefined;
  if (pass) forgetPass(progress, pass);
  const loop = pass?.start ?? (routine.steps[cursor.step]?.do === "each" ? cursor.step : undefined);
  if (loop !== undefined || !committed.length) flow.passes = flow.passes.filter(({ sent }) => sent);
  return loop;
}

/** How many records an approval given now covers, if the replay is in a loop. */
export function recordsLeft({ pass, passes, lists }: Flow): number | undefined {
  if (!pass) return undefined;
  const over = new Set(passes.filter(({ loop }) => loop === pass.loop).map(({ record }) => record));
  return lists[pass.start]?.records.filter((record) => !over.has(record)).length;
}
