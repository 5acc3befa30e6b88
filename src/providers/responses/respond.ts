import type { ResponseStreamEvent } from "openai/resources/responses/responses";
import type { PlannerError } from "../../ports/planner.ts";
import { cutOff, notAStream } from "../shared/failures.ts";
import type { OpenAiClient } from "../shared/openai-client.ts";
import { explain } from "../shared/openai-errors.ts";
import { withSilenceLimit } from "../shared/silence.ts";
import type { RequestBody } from "./body.ts";

/** Returns the completed response. The SDK raises no error for a stream that was cut off, so this checks for its end. */
export function respond(
  service: OpenAiClient,
  body: RequestBody,
  stop: AbortSignal,
  onText: (text: string) => void,
): Promise<unknown> {
  const { config } = service;
  return withSilenceLimit(stop, async (signal, heard) => {
    const { data: events, response } = await service.stream<ResponseStreamEvent>("/responses", body, signal);
    let text = "";
    // Some servers give their stream the wrong content type, so the type is blamed only if no event arrives.
    let wrongType = notAStream(response.headers);
    for await (const event of events) {
      heard();
      wrongType = undefined;
      if (event.type === "response.output_text.delta") {
        text += event.delta;
        onText(text);
      }
      if (event.type === "response.completed") return event.response;
      if (event.type === "response.failed") throw explain(event.response.error ?? { code: "server_error" }, config);
      if (event.type === "response.incomplete") throw incomplete(event.response.incomplete_details?.reason);
      if (event.type === "error") throw explain(event, config);
    }
    throw wrongType ?? cutOff();
  });
}

function incomplete(reason: string | undefined): PlannerError {
  return reason === "content_filter" ? explain({ code: reason }) : cutOff();
}
