// What a run keeps when it is resumed or followed up. The settings supply the rest, as they are by then.

import type { RunConfig } from "../schema/log.ts";
import { Connection, type Settings } from "../schema/settings.ts";

type Options = Partial<RunConfig>;

const PROVIDERS_OWN: readonly string[] = [...Object.keys(Connection.shape), "hostedTools"];

/** The run keeps its provider unless `fresh` names another. In that case the old provider's options are dropped. */
export function carryOver(
  { provider: current, readOnly, refusesWrites, schema }: RunConfig,
  remembered: Options,
  fresh: Options,
): Options {
  const provider = fresh.provider ?? current;
  const switches = provider !== remembered.provider;
  const kept = pick(remembered, (name) => !(switches && PROVIDERS_OWN.includes(name)));
  return { ...kept, readOnly, refusesWrites, schema, ...fresh, provider };
}

/** If the settings have no connection for the run's provider, the run keeps the address and model that it had. */
export function fallbackFor(config: RunConfig, chosen: Options, settings: Settings): Options {
  const { provider = config.provider } = chosen;
  if (provider !== config.provider || settings.connections[provider]) return {};
  return pick(config, (name) => name in Connection.shape);
}

function pick(options: Options, wanted: (name: string) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => wanted(name)));
}
