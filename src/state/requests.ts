// The requests that a run sent to its model, as its log tells them.
import type { Entry } from "../schema/log.ts";

/** For each request, the index of the turn that answered it or, where none did, of the entry that began it. */
export function requestsIn(entries: readonly Entry[]): number[] {
  const requests: number[] = [];
  if (entries[0]?.type === "started" && entries[0].config.client?.drives) return requests;
  let unanswered = false;
  for (const [index, entry] of entries.entries()) {
    const answers = entry.type === "turn" && !entry.turn.cursor;
    // After a lost chain, the planner sends the whole conversation as a request of its own.
    if (!answers && entry.type !== "requested" && entry.type !== "unchained") continue;
    if (answers && unanswered) requests.pop();
    requests.push(index);
    unanswered = !answers;
  }
  return requests;
}

/** The part of the log from which the request at this index was built. Nothing where there is no such request. */
export function logOfRequest(entries: readonly Entry[], index: number): Entry[] | undefined {
  if (!requestsIn(entries).includes(index)) return undefined;
  if (entries[index]?.type === "turn") return entries.slice(0, index);
  // Screenshots are uploaded after a request has begun, and its body names them.
  let end = index + 1;
  while (entries[end]?.type === "uploaded" || entries[end]?.type === "placed") end++;
  return entries.slice(0, end);
}
