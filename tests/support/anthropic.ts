// A Messages server on loopback, which refuses what the real service is documented to refuse.

import { createHash } from "node:crypto";
import { Site } from "./site.ts";

// biome-ignore lint/suspicious/noExplicitAny: the rules look anywhere in a request
type Json = any;
type Script = { blocks: Json[]; stop?: string; details?: object } | { status: number; body: string; headers?: object };

export const member = (name: string, input: object = {}): object => ({
  type: "tool_use",
  id: `toolu_${crypto.randomUUID()}`,
  toolset_name: "computer",
  name,
  input,
});

export const THINKING = { type: "thinking", thinking: "" };

const sign = ({ system, tools }: Json, before: Json[]): string =>
  createHash("sha256")
    .update(JSON.stringify([system, tools, before]))
    .digest("hex");

export class Anthropic {
  readonly bodies: Json[] = [];
  readonly #replies: Script[] = [];

  private constructor(readonly site: Site) {
    site.route("/v1/messages", ({ body, headers }, response) => {
      const request = JSON.parse(body);
      this.bodies.push(request);
      const refusal = faultIn(request, headers);
      const reply = refusal ? failure(400, "invalid_request_error", refusal) : (this.#replies.shift() as Script);
      if ("status" in reply) response.writeHead(reply.status, { ...reply.headers }).end(reply.body);
      else
        response
          .writeHead(200, { "content-type": "text/event-stream" })
          .end(streamOf(reply, sign(request, request.messages)));
    });
  }

  static async start(): Promise<Anthropic> {
    return new Anthropic(await Site.start());
  }

  script(...replies: Script[]): void {
    this.#replies.push(...replies);
  }
}

export function failure(status: number, type: string, message: string, details?: object): Script {
  return { status, body: JSON.stringify({ type: "error", error: { type, message, details } }) };
}

function faultIn(request: Json, headers: Json): string | undefined {
  const { messages, tools, thinking, output_config } = request;
  if (headers["anthropic-dangerous-direct-browser-access"] !== "true") return "The header for browsers is missing.";
  if (!request.max_tokens || "temperature" in request) return "max_tokens is required, and temperature is refused.";
  const toolset = tools.find(({ type }: Json) => type?.startsWith("computer_toolset"));
  if (toolset && Object.keys(toolset).some((key) => /^(name|display_)/.test(key)))
    return "A toolset has no such field.";
  if (/"(minimum|maximum|minLength|maxLength)"/.test(JSON.stringify(output_config?.format ?? {})))
    return "That keyword is unsupported.";
  const dropsStale =
    thinking?.block_binding?.prefix_mismatch_behavior === "drop_block" &&
    /thinking-binding/.test(headers["anthropic-beta"]);
  for (const [index, { role, content }] of messages.entries()) {
    if (role === messages[index - 1]?.role) return "Roles must take turns.";
    if (content.some((block: Json) => block.type === "text" && !block.text.trim())) return "A text block is empty.";
    const isStale = (block: Json): boolean =>
      block.type === "thinking" && block.signature !== sign(request, messages.slice(0, index));
    if (!dropsStale && content.some(isStale)) return "A thinking block no longer fits what comes before it.";
    const uses = content.filter(({ type }: Json) => type === "tool_use");
    for (const [at, { id, toolset_name }] of uses.entries()) {
      const result = messages[index + 1]?.content[at];
      if (result?.tool_use_id !== id || result.toolset_name !== toolset_name)
        return `The result of ${id} must come first, with its toolset.`;
      if (result.is_error && result.content.some(({ type }: Json) => type !== "text"))
        return "An error may hold only text.";
    }
  }
}

function streamOf({ blocks, stop, details }: Extract<Script, { blocks: Json[] }>, signature: string): string {
  const piecesOf = (block: Json): [start: object, ...deltas: object[]] => {
    if (block.type === "thinking")
      return [
        { ...block, signature: "" },
        { type: "signature_delta", signature },
      ];
    if (block.type === "text")
      return [
        { ...block, text: "" },
        { type: "text_delta", text: block.text },
      ];
    if (!block.input) return [block];
    const json = JSON.stringify(block.input);
    return [
      { ...block, input: {} },
      ...["", json.slice(0, 3), json.slice(3)].map((partial_json) => ({ type: "input_json_delta", partial_json })),
    ];
  };
  const usage = { input_tokens: 10, cache_creation_input_tokens: 200, cache_read_input_tokens: 3000, output_tokens: 1 };
  const stop_reason = stop ?? (blocks.some(({ type }) => type === "tool_use") ? "tool_use" : "end_turn");
  const events = [
    { type: "message_start", message: { usage } },
    { type: "ping" },
    ...blocks.flatMap((block, index) => {
      const [content_block, ...deltas] = piecesOf(block);
      const pieces = deltas.map((delta) => ({ type: "content_block_delta", index, delta }));
      return [{ type: "content_block_start", index, content_block }, ...pieces, { type: "content_block_stop", index }];
    }),
    { type: "message_delta", delta: { stop_reason, stop_details: details }, usage: { output_tokens: 40 } },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}
