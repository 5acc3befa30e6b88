// The conversation as Anthropic's messages. The model's blocks go back unchanged, and an earlier message only ever
// loses an image.

import type { PlanRequest } from "../../ports/planner.ts";
import type { Point } from "../../schema/actions.ts";
import type { ConversationItem } from "../../state/state.ts";
import { partsOfImage } from "../shared/conversation.ts";
import { firstKeptImage } from "../shared/image-budget.ts";
import { fromTabhand, reportOf } from "../shared/report.ts";
import type { Block } from "./reply.ts";
import { pointerAfter } from "./toolset.ts";

// The model was trained on these very words.
const SKIPPED = "Not executed: an earlier computer action in this turn failed.";

export interface WireMessage {
  role: "user" | "assistant";
  content: Block[];
}

type Result = Extract<ConversationItem, { kind: "result" }>;

/** Also gives the pointer's place after the last action that was done. */
export async function messagesOf({
  conversation,
  image,
}: PlanRequest): Promise<{ messages: WireMessage[]; pointer?: Point }> {
  const firstKept = firstKeptImage(conversation);
  const messages: WireMessage[] = [];
  let pointer: Point | undefined;
  let uses: Block[] = [];
  let hasFailed = false;
  // The results of a turn must come before all else in their message.
  let results: Block[] = [];
  let others: Block[] = [];
  function endUserMessage(): void {
    const content = [...results, ...others];
    if (content.length) messages.push({ role: "user", content });
    [results, others] = [[], []];
  }

  for (const [index, item] of conversation.entries()) {
    const shot = "observation" in item && index >= firstKept ? item.observation?.shot : undefined;
    const dataUrl = shot && (await image(shot.id));
    const picture = dataUrl ? [imageBlock(dataUrl)] : [];
    if (item.kind === "turn") {
      const content = item.turn.items as Block[];
      [uses, hasFailed] = [content.filter(({ type }) => type === "tool_use"), false];
      if (!content.length) continue;
      endUserMessage();
      messages.push({ role: "assistant", content });
    } else if (item.kind === "result") {
      const use = uses.find(({ id }) => id === item.call.id);
      const head = { type: "tool_result", tool_use_id: item.call.id, toolset_name: use?.toolset_name ?? undefined };
      if (item.halted) {
        results.push({
          ...head,
          is_error: true,
          content: [words(hasFailed && head.toolset_name ? SKIPPED : why(item))],
        });
        hasFailed ||= !!head.toolset_name;
        // A result that is an error may hold nothing but text.
        if (item.observation) others.push(ours(reportOf([], item.observation)), ...picture);
        continue;
      }
      pointer = pointerAfter(item.call, pointer);
      const asked = head.toolset_name && use?.name === "cursor_position" ? [positionOf(pointer)] : [];
      results.push({
        ...head,
        content: [words(reportOf([...asked, ...item.notes], item.observation) || "OK"), ...picture],
      });
    } else if (item.kind === "observation") others.push(ours(reportOf([], item.observation)), ...picture);
    else others.push(item.kind === "user" ? words(item.text) : ours(item.text));
  }
  endUserMessage();
  return { messages, pointer };
}

const words = (text: string): Block => ({ type: "text", text });
const ours = (text: string): Block => words(fromTabhand(text));
const why = ({ notes }: Result): string => reportOf(notes) || "It was not done.";

function imageBlock(dataUrl: string): Block {
  const { type, data } = partsOfImage(dataUrl);
  return { type: "image", source: { type: "base64", media_type: type, data } };
}

function positionOf(pointer?: Point): string {
  return pointer ? `X=${Math.round(pointer.x)}, Y=${Math.round(pointer.y)}` : "The pointer has not been placed yet.";
}
