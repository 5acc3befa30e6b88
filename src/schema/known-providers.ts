// Apart from the settings' schemas, so that the popup's first paint loads no validator.
import type { Connection, ProviderId } from "./settings.ts";

/** An empty model or address is one that only the user can know. */
export const PROVIDERS: Record<ProviderId, { name: string; needsKey: boolean; defaults: Connection }> = {
  openai: {
    name: "OpenAI",
    needsKey: true,
    defaults: { model: "gpt-6.1-terra", baseUrl: "https://api.openai.com/v1" },
  },
  foundry: { name: "Microsoft Foundry", needsKey: true, defaults: { model: "", baseUrl: "" } },
  gemini: {
    name: "Gemini",
    needsKey: true,
    defaults: { model: "gemini-4-hydrogen", baseUrl: "https://generativelanguage.googleapis.com" },
  },
  compatible: { name: "A compatible server", needsKey: false, defaults: { model: "", baseUrl: "" } },
};
