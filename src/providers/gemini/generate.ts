import { EventSourceParserStream } from "eventsource-parser/stream";
import { PlannerError } from "../../ports/planner.ts";
import { cutOff, notAStream } from "../shared/failures.ts";
import { withSilenceLimit } from "../shared/silence.ts";
import { Reply } from "./reply.ts";
import type { GeminiClient } from "./service.ts";

export const pathOf = (model: string): string =>
  `/v1beta/models/${encodeURIComponent(model.replace(/^models\//, ""))}:streamGenerateContent?alt=sse`;

/** Resolves only with a complete reply, so that no part of a broken reply is ever acted on. */
export function generate(
  service: GeminiClient,
  model: string,
  body: unknown,
  stop: AbortSignal,
  onText?: (text: string) => void,
): Promise<Reply> {
  async function read({ body, headers }: Response, heard: () => void): Promise<Reply> {
    const wrongType = notAStream(headers);
    if (wrongType || !body) throw wrongType ?? cutOff();
    const reply = new Reply();
    const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    try {
      for await (const { data } of events) {
        heard();
        reply.add(JSON.parse(data));
        onText?.(reply.text);
      }
    } catch (error) {
      // Any other error means that the stream broke. That is reported below, when the reply turns out to have no end.
      if (error instanceof PlannerError) throw error;
    }
    return reply.finished();
  }

  return withSilenceLimit(stop, (signal, heard) =>
    service.request(pathOf(model), { json: body, signal }, (response) => read(response, heard)),
  );
}
