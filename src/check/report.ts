import { english } from "../base/english.ts";
import type { Profile } from "../protocol/profile.ts";
import { PROVIDERS } from "../providers/descriptors.ts";
import type { RunConfig } from "../schema/log.ts";
import { ProviderId } from "../schema/settings.ts";
import type { CheckOutcome } from "./try-step.ts";

/** Lists the providers that have a key or a sign-in, and the keyless providers that have a saved address. */
export function configuredProviders({ settings, keys }: Profile): ProviderId[] {
  return ProviderId.options.filter((id) => (PROVIDERS[id].needsKey ? keys.includes(id) : settings.connections[id]));
}

/** Writes the connection test's report. `setting` names Tabhand's version and the browser. */
export function reportOnCheck(
  config: RunConfig,
  { passed, notes = [], problem }: CheckOutcome,
  ms: number,
  setting: string,
): string {
  const { provider, model, baseUrl, preview, points, textOnly, screenshots, chain, entra, hostedTools = [] } = config;
  const options = [
    preview && "preview tool",
    points && `points: ${points}`,
    textOnly && "text only",
    screenshots && `screenshots: ${screenshots}`,
    chain && "chained",
    entra && "Entra sign-in",
    ...hostedTools.map((tool) => tool.replace(/=.*/, "")),
  ].filter(Boolean);
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  const rows = [
    ["Model", model],
    // The address's user name and query are left out, because they can hold a password.
    ["Address", url && url.origin + url.pathname],
    ["Options", options.join(", ")],
    ...passed.map((step) => ["Passed", step]),
    ...notes.map((note) => ["Note", note]),
    ["Problem", english(problem)],
    ["Time", `${(ms / 1000).toFixed(1)} s`],
    ["Tabhand", setting],
  ];
  const lines = rows.flatMap(([label = "", text]) => (text ? `  ${label.padEnd(9)}${text.replace(/\s+/g, " ")}` : []));
  return [`${PROVIDERS[provider].name}: ${problem ? "failed" : "works"}`, ...lines].join("\n");
}
