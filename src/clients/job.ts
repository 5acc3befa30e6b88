// A client's run holds all that it has done, such as looking around and earlier jobs. A routine is learned from one job.

import { MessageError } from "../base/english.ts";
import { readWebAddress } from "../gate/sites.ts";
import { learn } from "../routines/learn/learn.ts";
import type { Entry, EntryOf } from "../schema/log.ts";
import type { Routine } from "../schema/routine.ts";

interface Opening {
  /** Its place in the log. */
  index: number;
  url: string;
}

/** Learns what was done since `start` was opened. The task's words tell which records are the routine's parameters. */
export function learnJob(entries: readonly Entry[], task: string, start: string): Routine {
  const { index, url } = beginningOf(entries, start);
  const started = entries[0] as EntryOf<"started">;
  // A value's place in the log counts from the log's first entry, which `started` stands in for.
  const job = entries.slice(index, endOf(entries, index)).flatMap((entry): Entry[] => {
    if (entry.type !== "read" || entry.seenAt === undefined) return [entry];
    return entry.seenAt < index ? [] : [{ ...entry, seenAt: entry.seenAt - index + 1 }];
  });
  return learn([{ ...started, task, url }, ...job, { type: "ended", at: Date.now(), status: "completed" }]);
}

/** A client often opens the page once more to check its work, so an opening that led to no work does not count. */
function beginningOf(entries: readonly Entry[], start: string): Opening {
  const all = openingsIn(entries);
  const matches = all.filter(({ url }) => url === readWebAddress(start)?.href);
  const lastBefore = (isWork: (entry: Entry) => boolean): Opening | undefined => {
    const last = entries.findLastIndex(isWork);
    return matches.findLast(({ index }) => index < last);
  };
  const beginning =
    lastBefore(({ type }) => type === "write") ??
    lastBefore((entry) => entry.type === "acting" && "action" in entry.step) ??
    matches.at(-1);
  if (beginning) return beginning;
  const known = JSON.stringify([...new Set(all.map(({ url }) => url))].slice(-10));
  throw new MessageError(`Nothing was saved, since you have not opened that address. You have opened: ${known}`);
}

/** Where the job ends. That is after the turn of such an opening, which holds what the page said to the last step. */
function endOf(entries: readonly Entry[], beginning: number): number {
  const isWork = (entry: Entry): boolean =>
    /^(write|read|extracting|downloaded)$/.test(entry.type) || (entry.type === "acting" && "action" in entry.step);
  const last = Math.max(entries.findLastIndex(isWork), beginning);
  return (openingsIn(entries).find(({ index }) => index > last)?.index ?? entries.length) + 1;
}

function openingsIn(entries: readonly Entry[]): Opening[] {
  let turn = 0;
  return entries.flatMap((entry, index) => {
    if (entry.type === "turn") turn = index;
    const tool = entry.type === "acting" && "tool" in entry.step ? entry.step.tool : undefined;
    const opened = tool?.name === "navigate" ? String(Object(tool.args).url) : "";
    const url = readWebAddress(entry.type === "started" ? entry.url : opened)?.href;
    return url ? { index: Math.max(turn, 1), url } : [];
  });
}
