import { Redactor } from "../../gate/secrets/redactor.ts";
import { type Access, PlannerError } from "../../ports/planner.ts";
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

  /** `read` gets only a successful response. */
  async request<Result>(
    path: string,
    { json, headers, ...init }: RequestInit & { json?: unknown },
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const key = await this.access.credential();
    if (!key) throw new PlannerError("There is no key for Gemini. Enter one in the settings.", "setup");
    try {
      const response = await fetch(this.baseUrl + path, {
        ...(json === undefined ? {} : { method: "POST", body: JSON.stringify(json) }),
        ...init,
        headers: { ...headers, "content-type": "application/json", "x-goog-api-key": key },
        credentials: "omit",
        // A browser would take the key along to wherever a redirect leads.
        redirect: "error",
      }).catch(() => {
        const { host } = new URL(this.baseUrl);
        throw new PlannerError(`${host} cannot be reached. Check the connection and the address.`, "unreachable");
      });
      if (response.ok) return await read(response);
      const { tools = [] } = Object(json) as { tools?: object[] };
      const grounded = tools.some((tool) => "googleSearch" in tool || "googleMaps" in tool);
      throw explain(errorIn(await response.text().catch(() => "")), { response, grounded });
    } catch (error) {
      if (error instanceof Error) error.message = new Redactor([], [key]).text(error.message);
      throw error;
    }
  }
}

/** A proxy answers in plain text or HTML, which then stands for the message. */
function errorIn(body: string): unknown {
  try {
    return [JSON.parse(body)].flat()[0].error;
  } catch {
    return { message: body };
  }
}
