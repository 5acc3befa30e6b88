// The conversation in the form that every server is known to take: a call's result is text, and its screenshot follows
// in a message of the user's.

import type { PlanRequest } from "../../ports/planner.ts";
import type { ConversationItem } from "../../state/state.ts";
import { firstKeptImage, MOST_LOCAL_IMAGES } from "../shared/image-budget.ts";
import { fromTabhand, reportOf } from "../shared/report.ts";
import type { AssistantMessage } from "./reply.ts";

type Part = { type: "text"; text: string } | { type: "image_url"; image_url: { url: string } };

export type ChatMessage =
  | AssistantMessage
  | { role: "system"; content: string }
  | { role: "tool"; tool_call_id: string; content: string }
  | { role: "user"; content: Part[] | string };

/** With `bridges`, a short message of the assistant's stands between a result and the user's next message. */
export async function messagesOf({ conversation, image }: PlanRequest, bridges: boolean): Promise<ChatMessage[]> {
  const firstKept = firstKeptImage(conversation, MOST_LOCAL_IMAGES);
  const messages: ChatMessage[] = [];
  // Some chat templates insist that the roles take turns, so all that lies between two turns is one message.
  let parts: Part[] = [];
  function endUserMessage(): void {
    if (!parts.length) return;
    if (bridges && messages.at(-1)?.role === "tool") messages.push({ role: "assistant", content: "OK" });
    const texts = parts.flatMap((part) => (part.type === "text" ? part.text : []));
    // A server for models that take no images may refuse a list of parts, even one that holds only text.
    messages.push({ role: "user", content: texts.length === parts.length ? texts.join("\n\n") : parts });
    parts = [];
  }

  for (const [index, item] of conversation.entries()) {
    const shot = "observation" in item && index >= firstKept ? item.observation?.shot : undefined;
    const url = shot && (await image(shot.id));
    const picture: Part[] = url ? [{ type: "image_url", image_url: { url } }] : [];
    if (item.kind === "turn") {
      const [reply] = item.turn.items as AssistantMessage[];
      if (!reply) continue;
      endUserMessage();
      messages.push(hasLostImageSince(conversation, index, firstKept) ? withoutBoundReasoning(reply) : reply);
    } else if (item.kind === "result") {
      const content = reportOf(item.notes, item.observation) || "Done.";
      messages.push({ role: "tool", tool_call_id: item.call.id, content });
      if (url) parts.push(ours(`The screenshot after ${item.call.id}:`), ...picture);
    } else if (item.kind === "observation") parts.push(ours(reportOf([], item.observation)), ...picture);
    else parts.push(item.kind === "user" ? { type: "text", text: item.text } : ours(item.text));
  }
  endUserMessage();
  return messages;
}

const ours = (text: string): Part => ({ type: "text", text: fromTabhand(text) });

/** Whether a screenshot that the turn's own request still held has been dropped. */
function hasLostImageSince(conversation: readonly ConversationItem[], turn: number, firstKept: number): boolean {
  return firstKeptImage(conversation.slice(0, turn), MOST_LOCAL_IMAGES) < Math.min(firstKept, turn);
}

/** Claude signs its reasoning together with all that came before it, and refuses it once any of that has changed. */
function withoutBoundReasoning(message: AssistantMessage): AssistantMessage {
  const { reasoning_details, reasoning: _, ...rest } = message;
  return reasoning_details?.some(({ format }) => String(format).startsWith("anthropic")) ? rest : message;
}
