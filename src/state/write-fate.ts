import type { LoggedWrite } from "./writes.ts";

/** How the server answered a write that has left. "answered" says nothing of whether the change was accepted. */
export type ReplyKind = "none" | "broken" | "answered" | "redirected" | "rejected" | "failed";

export const hasLeft = ({ status }: Pick<LoggedWrite, "status">): boolean => status === "sent" || status === "unheld";

export function replyKindOf({ reply }: Pick<LoggedWrite, "reply">): ReplyKind {
  if (!reply) return "none";
  if (!reply.status) return "broken";
  if (reply.status >= 500) return "failed";
  if (reply.status >= 400) return "rejected";
  return reply.status >= 300 ? "redirected" : "answered";
}
