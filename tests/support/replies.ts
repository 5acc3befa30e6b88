// What a scripted model can answer, in the wire format of the Responses API.
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { Check } from "../../src/schema/turn.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests read, and on purpose write, any shape of item
export type Item = Record<string, any>;

/** Writes the HTTP response itself. */
export class RawReply {
  constructor(readonly write: (response: ServerResponse) => unknown) {}
}

const newId = (prefix: string): string => `${prefix}_${randomUUID().replaceAll("-", "")}`;

export const click = (x: number, y: number, more: Item = {}): Item => ({
  type: "click",
  button: "left",
  keys: null,
  x,
  y,
  ...more,
});
export const typeText = (text: string): Item => ({ type: "type", text });
export const keypress = (...keys: string[]): Item => ({ type: "keypress", keys });
export const screenshot = (): Item => ({ type: "screenshot" });

export function act(...actions: Item[]): Item {
  return { type: "computer_call", id: newId("cu"), call_id: newId("call"), status: "completed", actions };
}

export function flagged(checks: Check[], ...actions: Item[]): Item {
  return { ...act(...actions), pending_safety_checks: checks };
}

export function callTool(name: string, args: object = {}): Item {
  const ids = { id: newId("fc"), call_id: newId("call") };
  return { type: "function_call", ...ids, status: "completed", name, arguments: JSON.stringify(args) };
}

export function say(text: string, phase: "final_answer" | "commentary" = "final_answer"): Item {
  const content = [{ type: "output_text", text, annotations: [] }];
  return { type: "message", id: newId("msg"), role: "assistant", status: "completed", phase, content };
}

export function httpError(status: number, error: Item, headers: Record<string, string> = {}): RawReply {
  const body = JSON.stringify({ error: { type: "invalid_request_error", param: null, code: null, ...error } });
  return new RawReply((response) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(body),
  );
}

/** Streams exactly these events. With `end` false, the stream then stays open and silent. */
export function stream(events: Item[], end = true): RawReply {
  return new RawReply((response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    events.forEach((event, sequence_number) => {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify({ ...event, sequence_number })}\n\n`);
    });
    if (end) response.end();
  });
}

/** The events of a whole response. `fields` replace those of the finished one, such as `usage` or `status`. */
export function eventsOf(output: Item[], fields: Item = {}): Item[] {
  const begun = { id: newId("resp"), object: "response", status: "in_progress", error: null, output: [], usage: null };
  const usage = {
    input_tokens: 1000,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens: 100,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: 1100,
  };
  const finished = { ...begun, status: "completed", output, usage, ...fields };
  return [
    { type: "response.created", response: begun },
    ...output.flatMap(eventsOfItem),
    { type: `response.${finished.status}`, response: finished },
  ];
}

function eventsOfItem(item: Item, output_index: number): Item[] {
  const { actions: _actions, content = [], ...opening } = item;
  const words: string[] = content.flatMap((part: Item) => part.text?.split(/(?<= )/) ?? []);
  const place = { item_id: item.id, output_index, content_index: 0 };
  return [
    { type: "response.output_item.added", output_index, item: { ...opening, status: "in_progress" } },
    ...words.map((delta) => ({ type: "response.output_text.delta", ...place, delta })),
    { type: "response.output_item.done", output_index, item },
  ];
}
