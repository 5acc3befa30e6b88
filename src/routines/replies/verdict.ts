// The server's half of a row's status: what the replies to one step's writes say, taken together.

import { type Message, msg } from "../../base/message.ts";
import type { KnownWrite } from "../../schema/routine.ts";
import { hasLeft, type LoggedWrite } from "../../state/writes.ts";
import { isAnsweredAs, isOwn, requestOf } from "./known-writes.ts";
import { readReply } from "./read-reply.ts";

/** A page that meets one of these may renew its credentials and send the same write again. */
const EXPIRED = [401, 403, 419];

export interface Verdict {
  /**
   * "none": the step made no write that tells anything. "unsent": its writes never left. "unusual": they were answered
   * otherwise than the routine knows. "unclear": an answer is missing, is a fault, or disagrees with another.
   */
  is: "none" | "unsent" | "accepted" | "refused" | "unusual" | "unclear";
  /** Some of it was surely stored, so no complaint on the page makes it a refusal. */
  stored?: boolean;
  /** The write at fault. */
  write?: LoggedWrite;
  /** The server's own explanation. */
  words?: string;
}

/** The writes whose fate is the row's. One to another site is a mere report, unless the routine's deed goes there. */
export function tellingWrites(writes: LoggedWrite[], known: KnownWrite[]): LoggedWrite[] {
  const servers = known.map(({ request }) => serverOf(request));
  const telling = writes.filter((write) => isOwn(write) || servers.includes(serverOf(requestOf(write, []))));
  if (telling.length || known.length) return telling;
  return writes.filter(({ reply }) => !reply || reply.status);
}

/** The known writes that are not among these. One to the same server may stand in, since a path may name its record. */
export function missingWrites(writes: LoggedWrite[], known: KnownWrite[], values: string[]): string[] {
  const wanted = new Set(known.map(({ request }) => request));
  const made = writes.filter(hasLeft).map((write) => ({ ...write, request: requestOf(write, values) }));
  const spare = made.filter(({ request, byUser }) => !wanted.has(request) && !byUser);
  return [...wanted].filter((request) => {
    if (made.some((write) => write.request === request)) return false;
    const at = spare.findIndex((write) => serverOf(write.request) === serverOf(request));
    return at < 0 || !spare.splice(at, 1).length;
  });
}

export function verdictOn(writes: LoggedWrite[], known: KnownWrite[], values: string[]): Verdict {
  const telling = tellingWrites(writes, known).filter((write, at, all) => !isSuperseded(write, all, at));
  const readings = telling.filter(hasLeft).map((write) => ({ write, ...readReply(write.reply, values) }));
  if (!readings.length) return { is: telling.length ? "unsent" : "none" };
  const faults = readings.filter(({ says }) => says === "refused" || says === "unclear");
  const fault = faults.find(({ says }) => says === "unclear") ?? faults[0];
  if (fault) {
    const isRefused = faults.length === readings.length && fault.says === "refused";
    return { is: isRefused ? "refused" : "unclear", write: fault.write, words: fault.words };
  }
  if (readings.length < telling.length) return { is: "unclear" };
  const odd = readings.find(({ write }) => !isAsKnown(write, known, values));
  const { write, words } = odd ?? readings.at(-1) ?? {};
  const stored = readings.length > 1 || readings.some(({ says }) => says === "taken");
  return { is: odd ? "unusual" : "accepted", stored, write, words };
}

/** A sentence on a verdict that is not "accepted". */
export function explainVerdict({ is, write }: Verdict): Message {
  const status = String(write?.reply?.status ?? "");
  if (is === "none" || is === "unsent") return msg("writeUnsent");
  if (is === "refused") return Number(status) >= 400 ? msg("writeRefusedWith", { status }) : msg("pageRefused");
  if (!write) return msg("writeIncomplete");
  if (!status) return msg("unsureRequest");
  return msg(is === "unusual" ? "writeUnusual" : "writeUnclear", { status });
}

function isAsKnown(write: LoggedWrite, known: KnownWrite[], values: string[]): boolean {
  const request = requestOf(write, values);
  const named = known.filter((each) => each.request === request);
  const alike = named.length ? named : known.filter((each) => serverOf(each.request) === serverOf(request));
  return !alike.length || alike.some((each) => isAnsweredAs(each, write, values));
}

/** The same write was made again, by the page with new credentials or by the user, and the first surely did nothing. */
function isSuperseded(write: LoggedWrite, all: LoggedWrite[], at: number): boolean {
  const twins = all.filter((other) => other !== write && other.kind === write.kind && hasLeft(other));
  if (!hasLeft(write)) return twins.length > 0;
  return EXPIRED.includes(write.reply?.status ?? 0) && twins.some((twin) => all.indexOf(twin) > at);
}

/** The method, and the host if it is not the page's own. */
const serverOf = (request: string): string => request.replace(/\/.*/s, "");
