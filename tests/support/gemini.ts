import { Site } from "./site.ts";
import { until } from "./until.ts";

const GEMINI_MODEL = "gemini-4-hydrogen";

/** A candidate's parts and further fields, or a whole HTTP reply. */
export type GeminiReply = { parts: object[]; [field: string]: unknown } | { status: number; body: string };

/** One model turn. As with the real service, only its first call is signed. */
export function calls(...list: [name: string, args?: object][]): GeminiReply {
  const parts = list.map(([name, args = {}], index) => ({ functionCall: { id: `${name}-${index}`, name, args } }));
  return { parts: [{ ...parts[0], thoughtSignature: "c2lnbmVk" }, ...parts.slice(1)] };
}

export const words = (text: string, more?: object): GeminiReply => ({ parts: [{ text }], ...more });

export const frames = (...chunks: object[]): string =>
  chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join("");

/** A generateContent server on loopback. A request waits until it has a reply. */
export class Gemini {
  // biome-ignore lint/suspicious/noExplicitAny: tests look anywhere in a request
  readonly bodies: any[] = [];
  readonly site: Site;
  readonly #replies: GeminiReply[] = [];

  private constructor(site: Site) {
    this.site = site;
    site.route(`/v1beta/models/${GEMINI_MODEL}:streamGenerateContent`, async ({ body }, response) => {
      const index = this.bodies.push(JSON.parse(body)) - 1;
      const reply = await until(() => response.destroyed || this.#replies[index], "a scripted reply");
      if (reply === true) return;
      const { status = 200, body: text = streamOf(reply) } = reply as { status?: number; body?: string };
      response.writeHead(status, { "content-type": "text/event-stream" }).end(text);
    });
  }

  static async start(): Promise<Gemini> {
    return new Gemini(await Site.start());
  }

  get connection(): { provider: "gemini"; model: string; baseUrl: string } {
    return { provider: "gemini", model: GEMINI_MODEL, baseUrl: this.site.origin };
  }

  script(...replies: GeminiReply[]): void {
    this.#replies.push(...replies);
  }

  close(): void {
    this.site.close();
  }
}

function streamOf(reply: GeminiReply): string {
  const { parts, ...more } = reply as { parts: object[] };
  const usageMetadata = { promptTokenCount: 1000, candidatesTokenCount: 30, thoughtsTokenCount: 70 };
  return frames(...parts.map((part) => ({ candidates: [{ content: { role: "model", parts: [part] } }] })), {
    candidates: [{ content: { parts: [{ text: "" }] }, finishReason: "STOP", ...more }],
    usageMetadata,
  });
}
