// Hands the command's flags, keys and secrets to the extension.

import { PROVIDERS } from "../src/providers/descriptors.ts";
import type { RunConfig } from "../src/schema/log.ts";
import type { ProviderId } from "../src/schema/settings.ts";
import { serveDisk } from "./disk/serve.ts";
import { keysFor } from "./environment.ts";
import type { RunFlags } from "./invocation.ts";
import type { Link } from "./link.ts";
import { withSites } from "./secrets.ts";

const HEADLESS_VIEWPORT = { width: 1280, height: 800 };

/** Begins to serve the disk, and gives the id of a tab to work in. */
export async function takeOver(link: Link, flags: RunFlags): Promise<number> {
  await serveDisk(link, flags);
  return link.workTab(viewportOf(flags));
}

export function viewportOf({ viewport, headless }: RunFlags): RunFlags["viewport"] {
  return viewport ?? (headless ? HEADLESS_VIEWPORT : undefined);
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
  link: Link,
  flags: RunFlags,
  site: string,
  { earlier = [], needsKey = true }: { earlier?: ProviderId[]; needsKey?: boolean } = {},
): Promise<void> {
  const profile = await link.send("profile", {});
  const provider = flags.provider ?? profile.settings.provider;
  const keys = keysFor(provider, earlier);
  if (needsKey && PROVIDERS[provider].needsKey && !keys[provider] && !profile.keys.includes(provider)) {
    throw new Error(
      `There is no API key. Set ${PROVIDERS[provider].keyVariable}, or use a --profile in which one is saved.`,
    );
  }
  const secrets = withSites(flags.secrets, site);
  await link.send("setSessionCredentials", { keys, secrets });
}
