import OpenAI, { APIConnectionError, APIError } from "openai";
import { msg } from "../../base/message.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { type Access, PlannerError } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import { PROVIDERS } from "../descriptors.ts";
import { cutOff } from "./failures.ts";
import { jsonBody } from "./json-body.ts";
import { explain } from "./openai-errors.ts";

// The client describes the system and the browser in these headers, which no server needs.
const DEVICE_HEADERS = {
  "X-Stainless-OS": null,
  "X-Stainless-Arch": null,
  "X-Stainless-Runtime": null,
  "X-Stainless-Runtime-Version": null,
};

/** Sends requests to one server that speaks an API of OpenAI's, with the credential for that server. */
export class OpenAiClient {
  readonly client: OpenAI;

  private constructor(
    readonly config: RunConfig,
    baseURL: string,
    private readonly key: string | undefined,
  ) {
    this.client = new OpenAI({
      baseURL,
      // The SDK insists on a key, even where the Authorization header is removed below.
      apiKey: key || "none",
      defaultHeaders: key ? DEVICE_HEADERS : { ...DEVICE_HEADERS, Authorization: null },
      maxRetries: 0,
      dangerouslyAllowBrowser: true,
    });
  }

  /** `root` is the address that the API's paths are appended to. */
  static async open(config: RunConfig, root: string, access: Access): Promise<OpenAiClient> {
    const { name, needsKey } = PROVIDERS[config.provider];
    const key = await access.credential();
    if (!key && needsKey) throw new PlannerError(msg("noKey", { name }), "setup");
    return new OpenAiClient(config, root, key);
  }

  /** Posts a request whose answer is a stream of events. */
  stream<Event>(
    path: string,
    body: object,
    signal: AbortSignal,
  ): Promise<{ data: AsyncIterable<Event>; response: Response }> {
    const request = { body: jsonBody(body), headers: { "content-type": "application/json" }, stream: true, signal };
    return this.client.post<AsyncIterable<Event>>(path, request).withResponse();
  }

  /** Converts any error of the SDK to one that the user can act on, with the key hidden. */
  explain(error: unknown): PlannerError {
    const explained = this.#explain(error);
    const { coded, fault, retryAfterMs } = explained;
    const message = new Redactor([], [this.key]).message(coded);
    return new PlannerError(message, fault, retryAfterMs, explained.takesNoImages);
  }

  #explain(error: unknown): PlannerError {
    if (error instanceof PlannerError) return error;
    if (error instanceof APIConnectionError) {
      const { host } = new URL(this.config.baseUrl);
      const code = PROVIDERS[this.config.provider].needsKey ? "unreachableService" : "unreachableServer";
      return new PlannerError(msg(code, { host }), "unreachable");
    }
    return error instanceof APIError ? explain(error, this.config) : cutOff();
  }
}
