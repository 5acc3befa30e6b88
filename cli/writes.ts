// How the command reports what a run's pages send.

import { complaintOf, hasLeft, type ReplyKind, replyKindOf } from "../src/routines/replies/write-fate.ts";
import type { Consequence } from "../src/schema/consequence.ts";
import type { ServerReply, Write, WriteStatus } from "../src/schema/write.ts";
import type { RunState } from "../src/state/state.ts";
import type { LoggedWrite } from "../src/state/writes.ts";

/** A write as scripts get it. */
export interface ShownWrite extends Pick<Write, "id" | "method" | "url" | "consequence"> {
  /** The page sends it to save what is being typed. */
  autosave?: true;
}

export interface WriteEvent extends ShownWrite {
  type: "write";
  status: Exclude<WriteStatus, "held" | "approved">;
  reply?: ServerReply;
  byUser?: boolean;
}

export const KINDS: Record<Consequence, string> = {
  pay: "a payment",
  order: "an order",
  send: "a message",
  post: "a post",
  delete: "a deletion",
  sign: "a signature",
  subscribe: "a subscription change",
  share: "something shared",
  grant: "a grant of access",
  security: "a security change",
  upload: "a file upload",
  submit: "a change",
};

const UNSENT = {
  declined: "You declined it.",
  refused: "This run is not allowed to make it.",
  lost: "The page could not wait, or the run ended first.",
};

const REPLIES: Record<ReplyKind, (status?: number) => string> = {
  none: () => "No answer came.",
  broken: () => "The connection broke off, so it may or may not have arrived.",
  answered: (status) => `The server answered with status ${status}.`,
  redirected: (status) => `The server answered with another page (status ${status}).`,
  rejected: (status) => `The server refused it (status ${status}).`,
  failed: (status) => `The server had a fault (status ${status}), so it may not be saved.`,
};

export function shownWrite({ id, method, url, consequence, autosaves }: Write): ShownWrite {
  return { id, method, url, consequence, autosave: autosaves ? true : undefined };
}

/** Gives each write's event once, as soon as nothing more can be learnt about it. */
export class WriteEvents {
  readonly #given = new Set<string>();

  take({ writes, ending }: RunState): WriteEvent[] {
    const isSettled = (write: LoggedWrite): boolean =>
      hasLeft(write) ? !!(write.reply ?? ending) : write.status in UNSENT;
    return writes.all
      .filter((write) => !this.#given.has(write.id) && isSettled(write))
      .map((write) => {
        this.#given.add(write.id);
        const { status, reply, byUser } = write;
        return { type: "write", ...shownWrite(write), status: status as WriteEvent["status"], reply, byUser };
      });
  }
}

/** The server's own words come last, behind a bar. */
export function describeWrite(event: WriteEvent): string {
  const { status, consequence, method, url, reply, byUser } = event;
  const what = `${KINDS[consequence]} (${method} ${url})`;
  if (status !== "sent" && status !== "unheld") return `not sent: ${what}. ${UNSENT[status]}`;
  const how = status === "unheld" ? "sent without approval" : byUser ? "sent by you" : "sent";
  const complaint = complaintOf(event);
  const said = complaint ? ` | ${complaint}` : "";
  return `${how}: ${what}. ${REPLIES[replyKindOf(event)](reply?.status)}${said}`;
}
