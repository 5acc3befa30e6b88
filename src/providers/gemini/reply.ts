import type { Usage } from "../../schema/turn.ts";
import { blocked, explain, unfinished } from "./errors.ts";
import { Chunk, ContentPart, type Grounding, parse, type Retrieval } from "./wire.ts";

/** A model's reply, put together from its chunks. */
export class Reply {
  /** The parts are kept exactly as they arrived, with their signatures and any unknown fields. */
  readonly originals: unknown[] = [];
  readonly parts: ContentPart[] = [];
  readonly groundings: Grounding[] = [];
  readonly retrievals: Retrieval[] = [];
  text = "";
  usage: Usage = { input: 0, cachedInput: 0, cacheWrite: 0, output: 0 };
  #end?: { finishReason?: string; finishMessage?: string };

  add(raw: unknown): void {
    const { candidates: [candidate] = [], promptFeedback, usageMetadata: used, error } = parse(Chunk, raw);
    if (error) throw explain(error);
    if (promptFeedback?.blockReason) throw blocked(promptFeedback.blockReason);
    if (used) {
      this.usage = {
        input: used.promptTokenCount + used.toolUsePromptTokenCount,
        cachedInput: used.cachedContentTokenCount,
        cacheWrite: 0,
        output: used.candidatesTokenCount + used.thoughtsTokenCount,
      };
    }
    for (const original of candidate?.content?.parts ?? []) {
      const part = parse(ContentPart, original);
      // A stream ends with a part whose text is empty. That part is kept only if it has another field, such as a
      // signature.
      if (JSON.stringify(original) === '{"text":""}') continue;
      this.originals.push(original);
      this.parts.push(part);
      if (!part.thought) this.text += part.text ?? "";
    }
    if (candidate?.groundingMetadata) this.groundings.push(candidate.groundingMetadata);
    this.retrievals.push(...(candidate?.urlContextMetadata?.urlMetadata ?? []));
    if (candidate?.finishReason) this.#end = candidate;
  }

  finished(): this {
    if (this.#end?.finishReason !== "STOP") throw unfinished(this.#end?.finishReason, this.#end?.finishMessage);
    return this;
  }
}
