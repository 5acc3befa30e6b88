// Lists the models of a server that speaks one of OpenAI's APIs. Only the id is standard, and each server adds its own.

import { z } from "../../base/zod.ts";
import type { ListedModel } from "../../schema/listed-model.ts";
import type { Price } from "../../schema/settings.ts";
import type { OpenAiClient } from "./openai-client.ts";

const optional = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
/** OpenRouter gives dollars a token, as text, and a negative rate where the price depends on the route. */
const rate = z.coerce
  .number()
  .nonnegative()
  .transform((dollars) => Number((dollars * 1e6).toPrecision(6)));

const Entry = z.object({
  id: z.string().max(200),
  name: optional(z.string().max(200)),
  architecture: optional(z.object({ input_modalities: z.array(z.string()) })),
  supported_parameters: optional(z.array(z.string())),
  pricing: optional(
    z.object({ prompt: rate, completion: rate, input_cache_read: optional(rate), input_cache_write: optional(rate) }),
  ),
});
const Listing = z.object({ data: z.array(optional(Entry)).nullish() });

export async function listModels(service: OpenAiClient, signal: AbortSignal): Promise<ListedModel[]> {
  const reply = await service.client.get("/models", { signal }).catch((error: unknown) => {
    throw service.explain(error);
  });
  return (Listing.safeParse(reply).data?.data ?? []).flatMap((entry) => {
    // A model that calls no function can do nothing in a page.
    if (!entry || entry.supported_parameters?.includes("tools") === false) return [];
    const { id, name, architecture, pricing } = entry;
    return { id, name, sees: architecture?.input_modalities.includes("image"), price: pricing && priceOf(pricing) };
  });
}

function priceOf(pricing: NonNullable<z.infer<typeof Entry>["pricing"]>): Price {
  const { prompt: input, completion: output, input_cache_read = input, input_cache_write = input } = pricing;
  return { input, cachedInput: input_cache_read, cacheWrite: input_cache_write, output };
}
