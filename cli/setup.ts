// Hands the command's flags, keys and secrets to the extension.

import { PROVIDERS } from "../src/providers/descriptors.ts";
import type { RunConfig } from "../src/schema/log.ts";
import type { ProviderId } from "../src/schema/settings.ts";
import { serveDisk } from "./disk/serve.ts";
import { keysFor } from "./environment.ts";
import type { Bridge } from "./launcher/bridge.ts";
import { withSites } from "./secrets.ts";
import type { RunFlags } from "./usage.ts";

const HEADLESS_VIEWPORT = { width: 1280, height: 800 };

/** Keeps the profile's schedules out of a browser that will soon close, and gives the id of a blank tab to work in. */
export async function takeOver(bridge: Bridge, flags: RunFlags): Promise<number> {
  const { viewport, headless } = flags;
  await Promise.all([bridge.send("holdSchedules", {}), serveDisk(bridge, flags)]);
  return bridge.blankTab(viewport ?? (headless ? HEADLESS_VIEWPORT : undefined));
}

/** A flag that wasn't given is left to the profile's settings. */
export function optionsOf({
  provider,
  model,
  baseUrl,
  points,
  textOnly,
  ask,
  yes,
  readOnly,
  maxSteps,
  maxCost,
  headless,
  tool,
  schema,
}: RunFlags): Partial<RunConfig> {
  const limits = { dollars: maxCost === "none" ? null : maxCost, steps: null, minutes: null };
  return {
    provider,
    model,
    baseUrl,
    points,
    textOnly,
    hostedTools: tool,
    schema,
    ask,
    approveAll: yes,
    refusesWrites: readOnly,
    maxTurns: maxSteps,
    attended: !headless,
    limits,
  };
}

/** Gives the extension the command's keys and secrets, until the browser closes. A replay needs no key. */
export async function setSessionCredentials(
  bridge: Bridge,
  flags: RunFlags,
  site: string,
  { earlier = [], needsKey = true }: { earlier?: ProviderId[]; needsKey?: boolean } = {},
): Promise<void> {
  const profile = await bridge.send("profile", {});
  const provider = flags.provider ?? profile.settings.provider;
  const keys = keysFor(provider, earlier);
  if (needsKey && PROVIDERS[provider].needsKey && !keys[provider] && !profile.keys.includes(provider)) {
    throw new Error(
      `There is no API key. Set ${PROVIDERS[provider].keyVariable}, or use a --profile in which one is saved.`,
    );
  }
  const secrets = withSites(flags.secrets, site);
  await bridge.send("setSessionCredentials", { keys, secrets });
}
