// What a replay's loops came to, in words and as results.

import { english } from "../base/english.ts";
import { joined, type Message, msg } from "../base/message.ts";
import { blockMarkedBy } from "../schema/blocks.ts";
import type { Pass } from "../schema/pass.ts";
import { namesReadBy, type Values } from "../schema/routine.ts";
import { isInPass, passOf, valuesRead } from "../state/flow.ts";
import { loopName } from "../state/passes.ts";
import type { Progress } from "../state/replay-progress.ts";

const MOST_NAMED = 5;

/** Names the records that are not done, and says why for the first. */
export function troubleIn(passes: Pass[]): Message | undefined {
  const sentences = (["unknown", "failed"] as const).flatMap((status) => {
    const bad = passes.filter((pass) => pass.status === status);
    const named = bad.slice(0, MOST_NAMED).map(({ record }) => JSON.stringify(record));
    const names = named.join(", ") + (bad.length > MOST_NAMED ? ", …" : "");
    const values = { count: bad.length, total: passes.length, names };
    return bad[0] ? [joined(msg(status === "failed" ? "passesFailed" : "passesUnknown", values), bad[0].reason)] : [];
  });
  return sentences.length ? joined(...sentences) : undefined;
}

/** Every pass, with the one in which the replay ended. */
export function passesOf({ flow, committed, trial }: Progress, reason?: Message): Pass[] {
  if (!flow.pass) return flow.passes;
  const sent = committed.some((step) => isInPass(flow.pass, step));
  // A trial that went well has ended in the middle of this pass, which is no failure.
  if (trial && !reason && !sent) return flow.passes;
  return [...flow.passes, passOf(flow, flow.pass, { status: sent ? "unknown" : "failed", sent, reason })];
}

/** What was read outside the loops. */
export function valuesReadBy({ flow }: Progress): Values {
  return valuesRead(flow.pass?.before.read ?? flow.read);
}

export interface RecordResult {
  /** The loop's name for its records. */
  name: string;
  status: Pass["status"] | "not started";
  reason?: Message;
  /** A value for every name of its loop, so that the records line up. */
  values: Values;
}

/** One result for each record of each loop, in the order of its list. */
export function recordResultsOf(progress: Progress, reason?: Message): RecordResult[] {
  const { routine, flow } = progress;
  const all = passesOf(progress, reason);
  return routine.steps.flatMap((step, index) => {
    if (step.do !== "each") return [];
    const passes = new Map(all.filter(({ loop }) => loop === loopName(step)).map((pass) => [pass.record, pass]));
    const listed = new Set(flow.lists[index]?.records);
    const names = namesReadBy(routine.steps.slice(index, blockMarkedBy(routine.steps, index)?.end));
    const blank = Object.fromEntries(names.map((name) => [name, ""]));
    return [...[...passes.keys()].filter((record) => !listed.has(record)), ...listed].map((record) => {
      const { status = "not started" as const, reason: why, values } = passes.get(record) ?? {};
      return { name: step.name, status, reason: why, values: { ...blank, ...values, [step.name]: record } };
    });
  });
}

/** The values that were read, as records of a row's results. Each record of a loop has its own, with its status. */
export function readResultsOf(progress: Progress, reason?: Message): Values[] {
  const own = valuesReadBy(progress);
  const records = recordResultsOf(progress, reason).map(({ name, status, reason: why, values }) => ({
    ...values,
    [`${name} status`]: [status, english(why)].filter(Boolean).join(": "),
  }));
  return [...(Object.keys(own).length ? [own] : []), ...records];
}
