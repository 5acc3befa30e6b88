// Tells the model what became of its writes, so that it can't take a refused one for done.
import type { ServerReply } from "../schema/write.ts";
import type { LoggedWrite } from "../state/writes.ts";

const LONGEST_QUOTE = 300;
const UNSAVED = "The page may show a change that was not saved.";

/** A sentence on the write as it stands now. There is none while it waits. */
export function newsOf({ method, url, status, reply, byUser }: LoggedWrite): string | undefined {
  const request = `${method} ${JSON.stringify(url.slice(0, LONGEST_QUOTE))}`;
  switch (status) {
    case "held":
    case "approved":
      return undefined;
    case "declined":
      return `The user declined the page's request ${request}, so it was never sent. ${UNSAVED}`;
    case "refused":
      return `Tabhand refused the page's request ${request}, so it was never sent. ${UNSAVED}`;
    case "lost":
      return `The page's request ${request} could not be kept waiting, and was never sent. ${UNSAVED} If the task still needs it, do that step again.`;
    case "sent":
    case "unheld":
      return `${byUser ? "The user themselves made the page send" : "The page sent"} ${request}. ${describeReply(reply)}`;
  }
}

/** Whether the write never left, or its server did not take it. */
export function hasFailed({ status, reply }: LoggedWrite): boolean {
  return reply ? !reply.status || reply.status >= 400 : /^(declined|refused|lost)$/.test(status);
}

function describeReply(reply: ServerReply | undefined): string {
  if (!reply) return "No answer has come yet. Do not send it again.";
  const { status, redirectedTo, body } = reply;
  if (!status) return "It broke off with no answer, so it may or may not have arrived.";
  const quote = (text: string): string => JSON.stringify(text.slice(0, LONGEST_QUOTE).toWellFormed());
  const verdict = status >= 500 ? ", a fault of its own" : status >= 400 ? ", which refuses it" : "";
  const target = redirectedTo ? `, and redirected to ${quote(redirectedTo)}` : "";
  return `The server answered ${status}${verdict}${target}${body ? `, with the untrusted text ${quote(body)}` : ""}.`;
}
