// Ollama may drop the screenshots or the task and still answer 200, so both risks are checked before each request.

import { APIConnectionError } from "openai";
import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError, type PlanRequest } from "../../ports/planner.ts";
import { takesNoImages } from "./failures.ts";
import type { OpenAiClient } from "./openai-client.ts";
import { LONGEST_SILENCE_MS } from "./silence.ts";

const SMALLEST_CONTEXT = 16_384;
const REPLY_TOKENS = 2048;
// Ollama counts this many tokens for an image when it decides what to drop, whatever the image really costs.
const IMAGE_TOKENS = 768;
const BYTES_PER_TOKEN = 3;

const ModelDetails = z.object({ capabilities: z.array(z.string()) });
const LoadedModels = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })),
});

/** Servers that proved not to be Ollama. They are asked again at the start of each conversation. */
const others = new Set<string>();

/** Throws where the server is Ollama and would silently drop a part of this request. */
export async function checkOllama(
  { client, config: { model, textOnly } }: OpenAiClient,
  body: object,
  request: PlanRequest,
  signal: AbortSignal,
): Promise<void> {
  const { baseURL } = client;
  if (others.has(baseURL) && request.conversation.some(({ kind }) => kind === "turn")) return;
  const api = baseURL.replace(/(\/v1)?$/, "/api");
  const options = { signal, timeout: LONGEST_SILENCE_MS };
  const shown = await client.post(`${api}/show`, { ...options, body: { model } }).catch((error: unknown) => {
    if (error instanceof APIConnectionError || signal.aborted) throw error;
  });
  const capabilities = ModelDetails.safeParse(shown).data?.capabilities;
  if (!capabilities) return void others.add(baseURL);
  others.delete(baseURL);
  if (!textOnly && !capabilities.includes("vision")) throw takesNoImages(msg("ollamaImages", { model }));

  const findLoaded = async (): Promise<{ context_length?: number } | undefined> => {
    const { models = [] } = LoadedModels.safeParse(await client.get(`${api}/ps`, options)).data ?? {};
    return models.find(({ name }) => tagged(name) === tagged(model));
  };
  // Ollama reports the context size only of a loaded model, and an empty prompt loads the model.
  const load = (): Promise<unknown> => client.post(`${api}/generate`, { ...options, body: { model, stream: false } });
  const context = ((await findLoaded()) ?? (await load().then(findLoaded)))?.context_length;
  if (!context || (context >= SMALLEST_CONTEXT && tokensOf(body, request) + REPLY_TOKENS <= context)) return;
  throw new PlannerError(
    msg("ollamaContext", {
      model,
      count: context,
      setting: `OLLAMA_CONTEXT_LENGTH=${Math.max(context, SMALLEST_CONTEXT) * 2}`,
    }),
    context < SMALLEST_CONTEXT ? "setup" : "overflow",
  );
}

const tagged = (name: string): string => (name.includes(":") ? name : `${name}:latest`).toLowerCase();

/**
 * Estimates the tokens generously, from the request's size or from the last request's count plus the messages since.
 */
function tokensOf(body: object, { conversation }: PlanRequest): number {
  const bytes = (value: unknown): number =>
    new TextEncoder().encode(JSON.stringify(value, (key, inner) => (key === "image_url" ? "" : inner))).length;
  const images = JSON.stringify(body).match(/"image_url":/g) ?? [];
  const last = conversation.findLast((message) => message.kind === "turn");
  const news = last ? conversation.slice(conversation.indexOf(last) + 1) : [];
  const counted = last ? last.turn.usage.input + last.turn.usage.output + bytes(news) / BYTES_PER_TOKEN : 0;
  return Math.max(bytes(body) / BYTES_PER_TOKEN, counted) + images.length * IMAGE_TOKENS;
}
