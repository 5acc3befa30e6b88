// The popup's first paint loads this file, so it must import neither zod nor an adapter.
import type { Connection, ProviderId, Settings } from "../schema/settings.ts";
import { anthropic } from "./anthropic/descriptor.ts";
import { chat } from "./chat/descriptor.ts";
import { compatible } from "./compatible/descriptor.ts";
import type { Descriptor, Preset } from "./descriptor.ts";
import { foundry } from "./foundry/descriptor.ts";
import { gemini } from "./gemini/descriptor.ts";
import { openai } from "./openai/descriptor.ts";

/** A new `ProviderId` does not compile until it has a descriptor here. */
export const PROVIDERS: Record<ProviderId, Descriptor> = { openai, foundry, gemini, anthropic, chat, compatible };

const IDS = Object.keys(PROVIDERS) as ProviderId[];

function firstProvider(matches: (descriptor: Descriptor) => unknown): ProviderId {
  const id = IDS.find((each) => matches(PROVIDERS[each]));
  if (!id) throw new TypeError("No descriptor matches.");
  return id;
}

/** Spoken conversations use this provider, whichever provider runs the tasks. */
export const VOICE_PROVIDER: ProviderId = firstProvider(({ voice }) => voice);
export const VOICE_MODEL: string = PROVIDERS[VOICE_PROVIDER].voice?.defaultModel ?? "";

/** The settings manage the file stores of this provider. */
export const STORES_PROVIDER: ProviderId = firstProvider(({ fileStores }) => fileStores === "managed");

/** Providers can share a key variable. The first one that is listed with the variable owns it, and the others borrow it. */
export function keyVariableOwner(provider: ProviderId): ProviderId {
  return firstProvider(({ keyVariable }) => keyVariable === PROVIDERS[provider].keyVariable);
}

export function connectionOf(settings: Settings, provider: ProviderId = settings.provider): Connection {
  return settings.connections[provider] ?? PROVIDERS[provider].defaults;
}

export function presetAt(provider: ProviderId, address: string): Preset | undefined {
  return PROVIDERS[provider].presets?.find(({ baseUrl }) => baseUrl === address.trim().replace(/\/$/, ""));
}

/** Picks from the price list. A provider without a `modelPrefix` gets the models that no other provider's prefix claims. */
export function suggestedModels({ prices }: Settings, provider: ProviderId): string[] {
  const prefixes = IDS.flatMap((id) => PROVIDERS[id].modelPrefix ?? []);
  const prefixOf = (model: string): string | undefined => prefixes.find((prefix) => model.startsWith(prefix));
  return Object.keys(prices).filter((model) => prefixOf(model) === PROVIDERS[provider].modelPrefix);
}
