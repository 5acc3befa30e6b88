import type { PlanRequest } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { ConversationItem } from "../../state/state.ts";
import { PROVIDERS } from "../descriptors.ts";
import type { WireItem } from "./output.ts";

export interface History {
  /** The id of the stored response that the messages follow. */
  previous?: string;
  messages: readonly ConversationItem[];
}

/** Whether the provider stores the conversation, so that a request names the previous response and sends only what is new. */
export function chains({ chain, provider }: RunConfig): boolean {
  return !!chain && PROVIDERS[provider].options.chain;
}

/** The part of the conversation that the service doesn't hold already. */
export function historyOf(config: RunConfig, { conversation, remote }: PlanRequest): History {
  const index = conversation.findLastIndex(({ kind }) => kind === "turn");
  const last = conversation[index];
  const previous = last?.kind === "turn" ? last.turn.responseId : undefined;
  const news = conversation.slice(index + 1);
  // A new observation would add a second image to the chain's messages, which the computer tool refuses.
  const looks = news.some(({ kind }) => kind === "observation");
  if (chains(config) && previous && previous !== remote?.lostResponse && !looks) return { previous, messages: news };
  return { messages: sinceCompaction(conversation) };
}

const isCompaction = (item: unknown): boolean => (item as WireItem).type === "compaction";

/** A compaction item stands for all that came before it. */
function sinceCompaction(conversation: readonly ConversationItem[]): readonly ConversationItem[] {
  const index = conversation.findLastIndex(
    (message) => message.kind === "turn" && message.turn.items.some(isCompaction),
  );
  const message = conversation[index];
  if (message?.kind !== "turn") return conversation;
  const items = message.turn.items as WireItem[];
  const from = items.findLastIndex(isCompaction);
  // The API refuses a call's output unless the call itself is sent too.
  const callsBefore = items.slice(0, from).some(({ call_id }) => call_id);
  const turn = { ...message.turn, items: items.slice(callsBefore ? 0 : from) };
  return [{ kind: "turn", turn }, ...conversation.slice(index + 1)];
}
