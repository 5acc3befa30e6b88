import { EventSourceParserStream } from "eventsource-parser/stream";
import { joined, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { type Access, PlannerError } from "../../ports/planner.ts";
import type { ListedModel } from "../../schema/listed-model.ts";
import { cutOff, notAStream } from "../shared/failures.ts";
import { jsonBody } from "../shared/json-body.ts";
import { withSilenceLimit } from "../shared/silence.ts";
import { explain } from "./errors.ts";
import { Reply } from "./reply.ts";

const HEADERS = {
  "content-type": "application/json",
  "anthropic-version": "2026-10-21",
  "anthropic-beta": "thinking-binding-controls-2026-08-01",
  // The service refuses a request that has an `Origin` without this, and an extension's requests have one.
  "anthropic-dangerous-direct-browser-access": "true",
};

const Listing = z.object({ data: z.array(z.object({ id: z.string(), display_name: z.string().optional() })) });

/** The address that `/v1/messages` is appended to, from any form in which the user may have pasted it. */
export function anthropicRootOf(baseUrl: string): string {
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname.replace(/(\/v1(\/messages)?)?\/*$/, "");
}

export class AnthropicClient {
  readonly root: string;

  constructor(
    baseUrl: string,
    private readonly access: Access,
  ) {
    this.root = anthropicRootOf(baseUrl);
  }

  /** Resolves only with a complete reply, so that no part of a broken one is ever acted on. */
  create(body: object, stop: AbortSignal, onText: (text: string) => void): Promise<Reply> {
    async function read({ body, headers }: Response, heard: () => void): Promise<Reply> {
      const wrongType = notAStream(headers);
      if (wrongType || !body) throw wrongType ?? cutOff();
      const reply = new Reply();
      const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      for await (const { event, data } of events) {
        heard();
        if (event === "error") throw explain(data);
        reply.add(JSON.parse(data));
        onText(reply.text);
      }
      return reply.finished();
    }

    return withSilenceLimit(stop, (signal, heard) => {
      const init = { method: "POST", body: jsonBody(body), signal };
      return this.#request("/v1/messages", init, (response) => read(response, heard));
    });
  }

  listModels(signal: AbortSignal): Promise<ListedModel[]> {
    return this.#request("/v1/models?limit=1000", { signal }, async (response) => {
      const { data = [] } = Listing.safeParse(await response.json()).data ?? {};
      return data.map(({ id, display_name }) => ({ id, name: display_name }));
    });
  }

  async #request<Result>(
    path: string,
    init: RequestInit,
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const key = await this.access.credential();
    if (!key) throw new PlannerError(msg("noKey", { name: "Anthropic" }), "setup");
    try {
      const headers = { ...HEADERS, authorization: `Bearer ${key}` };
      const response = await fetch(this.root + path, { ...init, headers, credentials: "omit" }).catch(() => {
        const { host } = new URL(this.root);
        throw new PlannerError(joined(msg("unreachable", { host }), msg("checkBoth")), "unreachable");
      });
      if (response.ok) return await read(response);
      throw explain(await response.text().catch(() => ""), response);
    } catch (error) {
      // Any other error means that the stream broke.
      const { coded, fault, retryAfterMs } = error instanceof PlannerError ? error : cutOff();
      throw new PlannerError(new Redactor([], [key]).message(coded), fault, retryAfterMs);
    }
  }
}
