import { MessageError } from "../../base/english.ts";
import { joined, msg } from "../../base/message.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { type Access, PlannerError } from "../../ports/planner.ts";
import { jsonBody } from "../shared/json-body.ts";
import { explain } from "./errors.ts";

export function geminiRootOf(baseUrl: string): string {
  return baseUrl.replace(/\/+(v1beta\/*)?$/, "");
}

/** The Gemini API at one address. Only this class handles the key, and no error that leaves it holds the key. */
export class GeminiClient {
  readonly baseUrl: string;

  constructor(
    baseUrl: string,
    private readonly access: Access,
  ) {
    this.baseUrl = geminiRootOf(baseUrl);
  }

  /** Sends a request and passes a successful response to `read`. Any other response becomes an error. */
  async request<Result>(
    path: string,
    { json, headers, ...init }: RequestInit & { json?: unknown },
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const key = await this.access.credential();
    if (!key) throw new PlannerError(msg("noKey", { name: "Gemini" }), "setup");
    try {
      const response = await fetch(this.baseUrl + path, {
        ...(json === undefined ? {} : { method: "POST", body: jsonBody(json) }),
        ...init,
        headers: { ...headers, "content-type": "application/json", "x-goog-api-key": key },
        credentials: "omit",
        // Redirects are refused, because the browser would send the key's header to the new address too.
        redirect: "error",
      }).catch(() => {
        const { host } = new URL(this.baseUrl);
        throw new PlannerError(joined(msg("unreachable", { host }), msg("checkBoth")), "unreachable");
      });
      if (response.ok) return await read(response);
      const { tools = [] } = Object(json) as { tools?: object[] };
      const grounded = tools.some((tool) => "googleSearch" in tool || "googleMaps" in tool);
      throw explain(errorIn(await response.text().catch(() => "")), { response, grounded });
    } catch (error) {
      const redactor = new Redactor([], [key]);
      if (error instanceof Error) error.message = redactor.text(error.message);
      if (error instanceof MessageError) Object.assign(error, { coded: redactor.message(error.coded) });
      throw error;
    }
  }
}

/**
 * Finds the error in a reply's body. A proxy may answer in plain text or HTML, and then the whole body is the message.
 */
function errorIn(body: string): unknown {
  try {
    return [JSON.parse(body)].flat()[0].error;
  } catch {
    return { message: body };
  }
}
