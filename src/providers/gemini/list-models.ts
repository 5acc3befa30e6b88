import { z } from "../../base/zod.ts";
import type { ListedModel } from "../../schema/listed-model.ts";
import type { GeminiClient } from "./service.ts";

const Model = z.object({
  name: z.string(),
  displayName: z.string().optional(),
  supportedGenerationMethods: z.array(z.string()).default([]),
});
const Listing = z.object({ models: z.array(Model) });

export function listGeminiModels(service: GeminiClient, signal: AbortSignal): Promise<ListedModel[]> {
  return service.request("/v1beta/models?pageSize=1000", { signal }, async (response) =>
    (Listing.safeParse(await response.json()).data?.models ?? [])
      .filter(({ supportedGenerationMethods }) => supportedGenerationMethods.includes("generateContent"))
      .map(({ name, displayName }) => ({ id: name.replace(/^models\//, ""), name: displayName })),
  );
}
