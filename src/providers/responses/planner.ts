import { APIError } from "openai";
import { type Access, type Planner, PlannerError, type PlanRequest } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { Turn, UploadedShot } from "../../schema/turn.ts";
import { latestShot } from "../shared/conversation.ts";
import { checkOllama } from "../shared/ollama.ts";
import { OpenAiClient } from "../shared/openai-client.ts";
import { bodyOf } from "./body.ts";
import { apiRootOf } from "./dialect.ts";
import { readTurn, type WireItem } from "./output.ts";
import { respond } from "./respond.ts";
import { Screenshots } from "./screenshots.ts";

/** A model behind the Responses API: at OpenAI, on Foundry or on a compatible server. */
export class ResponsesPlanner implements Planner {
  readonly #screenshots: Screenshots;

  constructor(
    private readonly config: RunConfig,
    private readonly access: Access,
  ) {
    this.#screenshots = new Screenshots(config, access);
  }

  async preview(request: PlanRequest): Promise<{ url: string; body: unknown }> {
    const body = await bodyOf(this.config, request, this.#screenshots.sent(request));
    return { url: `${apiRootOf(this.config)}/responses`, body };
  }

  async next(request: PlanRequest, signal: AbortSignal, onText: (text: string) => void): Promise<Turn> {
    const { config } = this;
    const service = await OpenAiClient.open(config, apiRootOf(config), this.access);
    let previous: string | undefined;
    let streamed = "";
    try {
      const body = await bodyOf(config, request, this.#screenshots.sending(request, service, signal));
      previous = body.previous_response_id;
      if (config.provider === "compatible") await checkOllama(service, body, request, signal);
      const response = await respond(service, body, signal, (text) => {
        streamed = text;
        onText(text);
      });
      const turn = readTurn(response, config, latestShot(request.conversation));
      // Ollama streams the text that precedes a call, but leaves it out of the completed response.
      return turn.text || !turn.calls.length ? turn : { ...turn, text: streamed.trim() };
    } catch (error) {
      const failure = service.explain(error);
      // Every later request would name the expired container too, so this counts as an overflow, which starts a new
      // conversation.
      if (lostContainer(failure, request)) throw new PlannerError(failure.coded, "overflow");
      // The stored conversation or one of its files has expired, or it is too long. Our log has everything to send it
      // again.
      const refused = error instanceof APIError && (error.status === 400 || error.status === 404);
      const broken = failure.fault === "overflow" || (refused && failure.fault === "setup");
      if (!previous || !broken || !request.remote) throw failure;
      request.remote.record({ type: "unchained", responseId: previous });
      return this.next({ ...request, remote: { ...request.remote, lostResponse: previous } }, signal, onText);
    }
  }

  discard(uploads: UploadedShot[]): Promise<void> {
    return this.#screenshots.discard(uploads);
  }
}

/** The code interpreter's container expires when idle, and a call that ran in it is refused from then on. */
function lostContainer({ fault, message }: PlannerError, { conversation }: PlanRequest): boolean {
  if (fault !== "setup" || !/container/i.test(message)) return false;
  return conversation.some(
    (each) => each.kind === "turn" && (each.turn.items as WireItem[]).some((item) => item.container_id),
  );
}
