import OpenAI, { APIConnectionError, APIError } from "openai";
import type { ResponseCreateParamsStreaming } from "openai/resources/responses/responses";
import { msg } from "../../base/message.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { type Access, PlannerError } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import { PROVIDERS } from "../descriptors.ts";
import { cutOff, notAStream } from "../shared/failures.ts";
import { fetchWithBlob } from "../shared/fetch-with-blob.ts";
import { withSilenceLimit } from "../shared/silence.ts";
import type { RequestBody } from "./body.ts";
import { apiRootOf } from "./dialect.ts";
import { explain } from "./errors.ts";

// The client describes the system and the browser in these headers, which no server needs.
const DEVICE_HEADERS = {
  "X-Stainless-OS": null,
  "X-Stainless-Arch": null,
  "X-Stainless-Runtime": null,
  "X-Stainless-Runtime-Version": null,
};

/** Sends requests to one Responses server, with the credential for that server. */
export class ResponsesClient {
  readonly client: OpenAI;

  private constructor(
    private readonly config: RunConfig,
    private readonly key: string | undefined,
  ) {
    this.client = new OpenAI({
      baseURL: apiRootOf(config),
      // The SDK insists on a key, even where the Authorization header is removed below.
      apiKey: key || "none",
      defaultHeaders: key ? DEVICE_HEADERS : { ...DEVICE_HEADERS, Authorization: null },
      fetch: fetchWithBlob,
      maxRetries: 0,
      dangerouslyAllowBrowser: true,
    });
  }

  static async open(config: RunConfig, access: Access): Promise<ResponsesClient> {
    const { name, needsKey } = PROVIDERS[config.provider];
    const key = await access.credential();
    if (!key && needsKey) throw new PlannerError(msg("noKey", { name }), "setup");
    return new ResponsesClient(config, key);
  }

  /**
   * Returns the completed response. The SDK raises no error for a stream that was cut off, so this checks for its end.
   */
  respond(body: RequestBody, stop: AbortSignal, onText: (text: string) => void): Promise<unknown> {
    return withSilenceLimit(stop, async (signal, heard) => {
      const params = body as unknown as ResponseCreateParamsStreaming;
      const { data: events, response } = await this.client.responses.create(params, { signal }).withResponse();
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
        if (event.type === "response.failed")
          throw explain(event.response.error ?? { code: "server_error" }, this.config);
        if (event.type === "response.incomplete") throw incomplete(event.response.incomplete_details?.reason);
        if (event.type === "error") throw explain(event, this.config);
      }
      throw wrongType ?? cutOff();
    });
  }

  /** Converts any error of the SDK to one that the user can act on, with the key hidden. */
  explain(error: unknown): PlannerError {
    const { coded, fault, retryAfterMs } = this.#explain(error);
    return new PlannerError(new Redactor([], [this.key]).message(coded), fault, retryAfterMs);
  }

  #explain(error: unknown): PlannerError {
    if (error instanceof PlannerError) return error;
    if (error instanceof APIConnectionError) {
      const { host } = new URL(this.config.baseUrl);
      const code = this.config.provider === "compatible" ? "unreachableServer" : "unreachableService";
      return new PlannerError(msg(code, { host }), "unreachable");
    }
    return error instanceof APIError ? explain(error, this.config) : cutOff();
  }
}

function incomplete(reason: string | undefined): PlannerError {
  return reason === "content_filter" ? explain({ code: reason }) : cutOff();
}
