import { msg } from "../../base/message.ts";
import { type Access, type Planner, PlannerError, type PlanRequest } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { Turn, Usage } from "../../schema/turn.ts";
import { addUsage } from "../../state/cost.ts";
import { answerWasSentBack } from "../shared/conversation.ts";
import { cutOff } from "../shared/failures.ts";
import { enforceable } from "./answer-format.ts";
import { messagesOf, type WireMessage } from "./messages.ts";
import type { Block } from "./reply.ts";
import { AnthropicClient } from "./service.ts";
import { TOOLSET } from "./toolset.ts";
import { readTurn } from "./turn.ts";

const MOST_OUTPUT_TOKENS = 16_000;
const MOST_PAUSES = 5;
// Without `allowed_callers`, the search would run inside the service's code execution.
const WEB_SEARCH = { type: "web_search_20260318", name: "web_search", allowed_callers: ["direct"], max_uses: 5 };
// A block of thinking is signed together with all that came before it, so dropping an old screenshot voids it. With
// this setting the service leaves such a block out, where it would otherwise refuse the request.
const THINKING = { type: "adaptive", block_binding: { prefix_mismatch_behavior: "drop_block" } };

/** A Claude model, through the Messages API. */
export class AnthropicPlanner implements Planner {
  readonly #service: AnthropicClient;

  constructor(
    private readonly config: RunConfig,
    access: Access,
  ) {
    this.#service = new AnthropicClient(config.baseUrl, access);
  }

  async preview(request: PlanRequest): Promise<{ url: string; body: unknown }> {
    const { messages } = await messagesOf(request);
    return { url: `${this.#service.root}/v1/messages`, body: this.#bodyOf(request, messages, this.#enforces(request)) };
  }

  async next(request: PlanRequest, signal: AbortSignal, onText: (text: string) => void): Promise<Turn> {
    const enforces = this.#enforces(request);
    try {
      return await this.#turn(request, enforces, signal, onText);
    } catch (error) {
      // The instructions give the schema too, so one that the service can't enforce, such as a recursive one, still works.
      if (!enforces || !(error instanceof PlannerError) || !/output_config|schema/i.test(error.message)) throw error;
      return this.#turn(request, false, signal, onText);
    }
  }

  async #turn(
    request: PlanRequest,
    enforces: boolean,
    signal: AbortSignal,
    onText: (text: string) => void,
  ): Promise<Turn> {
    const { messages, pointer } = await messagesOf(request);
    const blocks: Block[] = [];
    let usage: Usage | undefined;
    for (let pauses = 0; pauses <= MOST_PAUSES; pauses++) {
      const sofar: WireMessage[] = blocks.length ? [{ role: "assistant", content: blocks }] : [];
      const reply = await this.#service.create(
        this.#bodyOf(request, [...messages, ...sofar], enforces),
        signal,
        onText,
      );
      blocks.push(...reply.blocks);
      usage = addUsage(usage, reply.usage);
      if (!reply.isPaused) return readTurn(blocks, this.config.model, usage, pointer);
    }
    throw cutOff();
  }

  /** The service refuses a schema beside the citations of a search, and is not known to take one beside the toolset. */
  #enforces({ conversation }: PlanRequest): boolean {
    const { schema, readOnly, hostedTools = [] } = this.config;
    return !!schema && !hostedTools.length && (!!readOnly || answerWasSentBack(conversation));
  }

  #bodyOf({ briefing }: PlanRequest, messages: WireMessage[], enforces: boolean): object {
    const { model, readOnly, schema, hostedTools = [] } = this.config;
    const lacking = hostedTools.find((name) => name !== "search");
    if (lacking) throw new PlannerError(msg("onlySearch", { name: lacking }), "setup");
    const functions = briefing.tools
      // The toolset has a zoom of its own.
      .filter(({ name }) => name !== "zoom")
      .map(({ name, description, parameters }) => ({ name, description, input_schema: parameters }));
    return {
      model,
      max_tokens: MOST_OUTPUT_TOKENS,
      stream: true,
      system: briefing.instructions,
      // The service then caches the request up to its last block. It caches nothing unasked.
      cache_control: { type: "ephemeral" },
      thinking: THINKING,
      output_config: {
        effort: "medium",
        ...(enforces && { format: { type: "json_schema", schema: enforceable(schema) } }),
      },
      tools: [...(readOnly ? [] : [TOOLSET]), ...(hostedTools.length ? [WEB_SEARCH] : []), ...functions],
      messages,
    };
  }
}
