import { APIError } from "openai";
import { msg } from "../../base/message.ts";
import { type Access, type Planner, PlannerError, type PlanRequest } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { Turn } from "../../schema/turn.ts";
import { functionsFor } from "../shared/actions-function.ts";
import { answerWasSentBack, latestShot, withTaskRepeated } from "../shared/conversation.ts";
import { notAStream } from "../shared/failures.ts";
import { readFunctionCall } from "../shared/function-calls.ts";
import { checkOllama } from "../shared/ollama.ts";
import { OpenAiClient } from "../shared/openai-client.ts";
import { withSilenceLimit } from "../shared/silence.ts";
import { messagesOf } from "./messages.ts";
import { Reply } from "./reply.ts";

/** What some servers refuse, each known by the words of the refusal. A request is then made again without it. */
const REFUSABLE = {
  usageOption: /stream_options|include_usage/,
  userAfterResult: /role '?user'? after role '?tool'?/i,
  answerFormat: /response_format|json_schema/,
};
type Refusable = keyof typeof REFUSABLE;

/** By server and model, what it has refused while this background lived. */
const refusals = new Map<string, Set<Refusable>>();

/** The address that `/chat/completions` is appended to. Only a bare local host is known to need `/v1`. */
export function chatRootOf({ baseUrl }: Pick<RunConfig, "baseUrl">): string {
  const { origin, pathname, port } = new URL(baseUrl);
  return origin + (pathname.replace(/(\/chat\/completions)?\/*$/, "") || (port ? "/v1" : ""));
}

/** A model behind Chat Completions. */
export class ChatPlanner implements Planner {
  readonly #refused: Set<Refusable>;

  constructor(
    private readonly config: RunConfig,
    private readonly access: Access,
  ) {
    const key = `${config.baseUrl} ${config.model}`;
    this.#refused = refusals.get(key) ?? new Set();
    refusals.set(key, this.#refused);
  }

  async preview(request: PlanRequest): Promise<{ url: string; body: unknown }> {
    return { url: `${chatRootOf(this.config)}/chat/completions`, body: await this.#bodyOf(request) };
  }

  async next(request: PlanRequest, signal: AbortSignal, onText: (text: string) => void): Promise<Turn> {
    const { config } = this;
    const service = await OpenAiClient.open(config, chatRootOf(config), this.access);
    try {
      const body = await this.#bodyOf(request);
      // Ollama listens on a port of its own, and a hosted service need not be asked whether it is Ollama.
      if (new URL(config.baseUrl).port) await checkOllama(service, body, request, signal);
      return this.#turnOf(await complete(service, body, signal, onText), request);
    } catch (error) {
      const refused = this.#newlyRefusedIn(error);
      if (!refused) throw service.explain(error);
      this.#refused.add(refused);
      return this.next(request, signal, onText);
    }
  }

  async #bodyOf(request: PlanRequest): Promise<object> {
    const { model, schema, hostedTools: [hosted] = [] } = this.config;
    if (hosted) throw new PlannerError(msg("noHosted", { phrase: msg("compatible"), name: hosted }), "setup");
    const system = { role: "system", content: withTaskRepeated(request.briefing.instructions, request.conversation) };
    const common = {
      model,
      stream: true,
      ...(!this.#refused.has("usageOption") && { stream_options: { include_usage: true } }),
      messages: [system, ...(await messagesOf(request, this.#refused.has("userAfterResult")))],
    };
    // A server that enforces a schema calls no function, so it gets the schema only once an answer has missed it.
    if (schema && answerWasSentBack(request.conversation) && !this.#refused.has("answerFormat"))
      return { ...common, response_format: { type: "json_schema", json_schema: { name: "answer", schema } } };
    const functions = functionsFor(this.config, request.briefing);
    return { ...common, tools: functions.map((spec) => ({ type: "function", function: spec })) };
  }

  #turnOf({ calls: asked, text, usage, message }: Reply, { conversation }: PlanRequest): Turn {
    const screen = latestShot(conversation);
    const calls = asked.map((call) => readFunctionCall(call, this.config, screen));
    // Servers refuse a message of the assistant's that has neither words nor a call.
    const items = text || calls.length ? [message] : [];
    return { model: this.config.model, text, final: !calls.length && !!text, calls, usage, items };
  }

  #newlyRefusedIn(error: unknown): Refusable | undefined {
    if (!(error instanceof APIError) || (error.status !== 400 && error.status !== 422)) return undefined;
    const names = Object.keys(REFUSABLE) as Refusable[];
    return names.find((name) => !this.#refused.has(name) && REFUSABLE[name].test(error.message));
  }
}

/** Reads to the stream's very end, since the counts and even an error can follow the reason why the model stopped. */
function complete(
  service: OpenAiClient,
  body: object,
  stop: AbortSignal,
  onText: (text: string) => void,
): Promise<Reply> {
  return withSilenceLimit(stop, async (signal, heard) => {
    const { data: chunks, response } = await service.stream("/chat/completions", body, signal);
    const reply = new Reply();
    let wrongType = notAStream(response.headers);
    for await (const chunk of chunks) {
      heard();
      wrongType = undefined;
      reply.add(chunk);
      onText(reply.text);
    }
    if (wrongType) throw wrongType;
    return reply.finished();
  });
}
