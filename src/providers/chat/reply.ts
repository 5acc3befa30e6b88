// Puts a streamed reply together. Servers split a call and their reasoning differently, and this one reader serves all.

import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import type { Usage } from "../../schema/turn.ts";
import { cutOff } from "../shared/failures.ts";
import { type FunctionCall, wholeArguments } from "../shared/function-calls.ts";
import { explain } from "../shared/openai-errors.ts";

const text = z.string().nullish();
const count = z.number().nonnegative().optional().catch(undefined);
const TextPart = z.object({ text });
const ContentPart = z.object({ type: z.string(), text, thinking: z.array(TextPart).nullish() });
const Detail = z.looseObject({ type: text, index: z.number().nullish() });
type Detail = z.infer<typeof Detail>;

const CallPiece = z.looseObject({
  index: z.number().nullish(),
  id: text,
  function: z.object({ name: text, arguments: text }).nullish(),
});
const Delta = z.object({
  content: z.union([z.string(), z.array(ContentPart)]).nullish(),
  refusal: text,
  reasoning: text,
  reasoning_content: text,
  reasoning_details: z.array(Detail).nullish(),
  tool_calls: z.array(CallPiece).nullish(),
});
const Counts = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
  cost: count,
});
const Chunk = z.object({
  choices: z.array(z.object({ delta: Delta.nullish(), finish_reason: text })).nullish(),
  usage: Counts.nullish(),
});

/** The model's turn as it goes back. Reasoning keeps the name that it came under, since servers refuse the others. */
export interface AssistantMessage {
  role: "assistant";
  content: string | object[];
  tool_calls?: { id: string; type: "function"; function: Omit<FunctionCall, "id"> }[];
  reasoning?: string;
  reasoning_content?: string;
  reasoning_details?: Detail[];
}

export class Reply {
  readonly calls: (FunctionCall & { index?: number })[] = [];
  #content = "";
  #refusal = "";
  /** Reasoning that came as a part of the content. */
  #thinking = "";
  readonly #reasoning: Pick<AssistantMessage, "reasoning" | "reasoning_content" | "reasoning_details"> = {};
  #counts: z.infer<typeof Counts> = {};
  #finishReason?: string;

  add(raw: unknown): void {
    const { data, error } = Chunk.safeParse(raw);
    if (error) throw new PlannerError(msg("unreadable", { text: z.prettifyError(error) }), "setup");
    const { delta, finish_reason } = data.choices?.[0] ?? {};
    this.#counts = data.usage ?? this.#counts;
    this.#finishReason = finish_reason || this.#finishReason;
    if (delta) this.#addDelta(delta);
  }

  /** The words for the user. Some servers leave a model's reasoning in the content, between tags. */
  get text(): string {
    return this.#content.replace(/^\s*<think>.*?(<\/think>|$)/s, "").trim();
  }

  get usage(): Usage {
    const { prompt_tokens: input = 0, completion_tokens = 0, total_tokens = 0, cost } = this.#counts;
    const { cached_tokens = 0, cache_write_tokens = 0 } = this.#counts.prompt_tokens_details ?? {};
    // Some servers leave reasoning out of the completion's count, but never out of the total.
    const output = Math.max(total_tokens - input, completion_tokens);
    return { input, cachedInput: cached_tokens, cacheWrite: cache_write_tokens, output, dollars: cost };
  }

  get message(): AssistantMessage {
    const thought = { type: "thinking", thinking: [{ type: "text", text: this.#thinking }] };
    const words = this.#content ? [{ type: "text", text: this.#content }] : [];
    const calls = this.calls.map(({ id, name, arguments: json }) => ({
      id,
      type: "function" as const,
      function: { name, arguments: wholeArguments(json) },
    }));
    return {
      role: "assistant",
      content: this.#thinking ? [thought, ...words] : this.#content,
      ...this.#reasoning,
      ...(calls.length > 0 && { tool_calls: calls }),
    };
  }

  /** Throws unless the reply is whole, so that no part of a broken one is ever acted on. */
  finished(): this {
    if (this.#refusal) throw new PlannerError(msg("modelRefused", { text: this.#refusal }), "final");
    if (this.#finishReason === "content_filter") throw explain({ code: "content_filter" });
    if (!this.#finishReason || /^(length|model_length|error)$/.test(this.#finishReason)) throw cutOff();
    for (const [index, call] of this.calls.entries()) {
      const isTaken = this.calls.slice(0, index).some(({ id }) => id === call.id);
      // Mistral's models take only an id of nine letters and digits.
      if (!call.id || isTaken) call.id = crypto.randomUUID().replaceAll("-", "").slice(0, 9);
    }
    return this;
  }

  #addDelta({ content, refusal, reasoning_details, tool_calls, ...rest }: z.infer<typeof Delta>): void {
    this.#refusal += refusal ?? "";
    for (const part of typeof content === "string" ? [{ text: content, thinking: [] }] : (content ?? [])) {
      this.#content += part.text ?? "";
      this.#thinking += part.thinking?.map((each) => each.text ?? "").join("") ?? "";
    }
    for (const name of ["reasoning", "reasoning_content"] as const) {
      if (typeof rest[name] === "string") this.#reasoning[name] = (this.#reasoning[name] ?? "") + rest[name];
    }
    for (const detail of reasoning_details ?? []) this.#addDetail(detail);
    for (const piece of tool_calls ?? []) this.#addToCall(piece);
  }

  /** The pieces of one block share its type and its index, and its signature comes in a piece of its own. */
  #addDetail(piece: Detail): void {
    this.#reasoning.reasoning_details ??= [];
    const last = this.#reasoning.reasoning_details.at(-1);
    if (!last || last.type !== piece.type || last.index !== piece.index || "data" in piece) {
      this.#reasoning.reasoning_details.push(piece);
      return;
    }
    for (const [key, value] of Object.entries(piece)) {
      if (key === "text" || key === "summary") last[key] = `${last[key] ?? ""}${value ?? ""}`;
      else last[key] = value || last[key];
    }
  }

  /** A later piece may lack the index, or repeat the id and the name as empty text. A new id begins a new call. */
  #addToCall({ index, id, function: part }: z.infer<typeof CallPiece>): void {
    let call = this.calls.findLast((each) => typeof index !== "number" || each.index === index);
    if (!call || (id && call.id && id !== call.id)) {
      call = { index: index ?? undefined, id: "", name: "", arguments: "" };
      this.calls.push(call);
    }
    call.id ||= id ?? "";
    call.name ||= part?.name ?? "";
    call.arguments += part?.arguments ?? "";
  }
}
