import type { Shot } from "../../schema/turn.ts";
import type { ConversationItem } from "../../state/state.ts";

/** The screenshot that the model's points refer to. A close-up is never that one. */
export function latestShot(conversation: readonly ConversationItem[]): Shot | undefined {
  const looks = conversation.flatMap((item) => ("observation" in item && item.observation) || []);
  return looks.findLast(({ closeUp }) => !closeUp)?.shot;
}

/** Whether the model has given its final answer and is being asked again, with no new message from the user. */
export function answerWasSentBack(conversation: readonly ConversationItem[]): boolean {
  const last = conversation.findLast(({ kind }) => kind === "turn" || kind === "user");
  return last?.kind === "turn" && last.turn.final;
}

/** A server that runs out of context may drop the oldest messages, but keeps the instructions. */
export function withTaskRepeated(instructions: string, [first]: readonly ConversationItem[]): string {
  return `${instructions}\n\n## The user's first message, repeated\n${first?.kind === "user" ? first.text : ""}`;
}

/** Splits a data URL for the protocols that take an image's type and its bytes apart. */
export function partsOfImage(dataUrl: string): { type: string; data: string } {
  return { type: dataUrl.slice("data:".length, dataUrl.indexOf(";")), data: dataUrl.slice(dataUrl.indexOf(",") + 1) };
}
