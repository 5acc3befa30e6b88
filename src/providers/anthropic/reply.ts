// Puts a streamed message together, since no event repeats the whole of it.

import { joined, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import type { Usage } from "../../schema/turn.ts";
import { cutOff, said } from "../shared/failures.ts";

const text = z.string().nullish();
const count = z.number().nonnegative().nullish();

/** A block of content. What we don't read of it must go back unchanged. */
const Block = z.looseObject({ type: z.string() });
export type Block = z.infer<typeof Block>;

const Counts = z.object({
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
});
const StreamEvent = z.object({
  type: z.string(),
  index: z.int().min(0).max(10_000).default(0),
  message: z.object({ usage: Counts.optional() }).optional(),
  content_block: Block.optional(),
  usage: Counts.optional(),
  delta: z
    .object({
      text,
      thinking: text,
      signature: text,
      partial_json: text,
      citation: z.unknown().optional(),
      stop_reason: text,
      stop_details: z.object({ category: text, explanation: text }).nullish(),
    })
    .optional(),
});
type Delta = NonNullable<z.infer<typeof StreamEvent>["delta"]>;

export class Reply {
  readonly #blocks = new Map<number, Block>();
  /** By block, the text of a call's arguments. */
  readonly #inputs = new Map<number, string>();
  readonly #counts: Record<string, number> = {};
  #ending: Pick<Delta, "stop_reason" | "stop_details"> = {};
  #hasStopped = false;

  add(raw: unknown): void {
    const { data, error } = StreamEvent.safeParse(raw);
    if (error) throw new PlannerError(msg("unreadable", { text: z.prettifyError(error) }), "setup");
    const { type, index, content_block, delta, usage = data.message?.usage } = data;
    for (const [name, tokens] of Object.entries(usage ?? {})) this.#counts[name] = tokens ?? this.#counts[name] ?? 0;
    if (content_block) this.#blocks.set(index, content_block);
    else if (type === "content_block_delta" && delta) this.#addToBlock(index, delta);
    else if (type === "message_delta" && delta) this.#ending = delta;
    else if (type === "message_stop") this.#hasStopped = true;
  }

  /** The service sends blocks of text that are empty, and refuses them when they come back. */
  get blocks(): Block[] {
    return [...this.#blocks.values()].filter((block) => block.type !== "text" || String(block.text).trim());
  }

  get text(): string {
    return textOf([...this.#blocks.values()]);
  }

  /** One of the service's own tools has more to do, and the message must be sent back for it to go on. */
  get isPaused(): boolean {
    return this.#ending.stop_reason === "pause_turn";
  }

  /** The service counts cached tokens apart from the other input, and our `input` includes them. */
  get usage(): Usage {
    const { input_tokens = 0, output_tokens: output = 0, ...cache } = this.#counts;
    const { cache_read_input_tokens: cachedInput = 0, cache_creation_input_tokens: cacheWrite = 0 } = cache;
    return { input: input_tokens + cachedInput + cacheWrite, cachedInput, cacheWrite, output };
  }

  finished(): this {
    const { stop_reason: reason, stop_details: details } = this.#ending;
    if (reason === "refusal") {
      const why = [details?.category, details?.explanation].filter(Boolean).join(": ");
      throw new PlannerError(joined(msg("policies"), said(why)), "final");
    }
    if (reason === "model_context_window_exceeded") throw new PlannerError(msg("overflow"), "overflow");
    if (!this.#hasStopped || !/^(tool_use|end_turn|stop_sequence|pause_turn)$/.test(reason ?? "")) throw cutOff();
    for (const [index, json] of this.#inputs) (this.#blocks.get(index) as Block).input = JSON.parse(json || "{}");
    return this;
  }

  #addToBlock(index: number, delta: Delta): void {
    const block = this.#blocks.get(index);
    if (!block) throw cutOff();
    for (const key of ["text", "thinking", "signature"] as const) {
      if (delta[key]) block[key] = `${block[key] ?? ""}${delta[key]}`;
    }
    if (delta.partial_json) this.#inputs.set(index, (this.#inputs.get(index) ?? "") + delta.partial_json);
    if (delta.citation) block.citations = [block.citations ?? [], delta.citation].flat();
  }
}

/** An answer that cites its sources comes in many blocks, which are the parts of one text. */
export function textOf(blocks: Block[]): string {
  return blocks
    .map(({ type, text }) => (type === "text" ? text : "\n\n"))
    .join("")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
