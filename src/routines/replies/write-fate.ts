import type { LoggedWrite } from "../../state/writes.ts";
import { readReply } from "./read-reply.ts";

/** How the server answered a write that has left. "answered" says nothing of whether the change was accepted. */
export type ReplyKind = "none" | "broken" | "answered" | "redirected" | "rejected" | "failed";

export const hasLeft = ({ status }: Pick<LoggedWrite, "status">): boolean => status === "sent" || status === "unheld";

export function replyKindOf({ reply }: Pick<LoggedWrite, "reply">): ReplyKind {
  if (!reply) return "none";
  if (!reply.status) return "broken";
  if (readReply(reply).says === "refused") return "rejected";
  if (reply.status >= 400) return "failed";
  return reply.status >= 300 ? "redirected" : "answered";
}

/** The server's own words, where its reply shows trouble. */
export function complaintOf({ reply }: Pick<LoggedWrite, "reply">): string | undefined {
  const { says, words } = readReply(reply);
  return says === "refused" || says === "unclear" ? words : undefined;
}
