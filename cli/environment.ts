import { homedir } from "node:os";
import { join } from "node:path";
import { keyVariableOwner, PROVIDERS } from "../src/providers/descriptors.ts";
import { ProviderId } from "../src/schema/settings.ts";

export function keysInEnvironment(): Partial<Record<ProviderId, string>> {
  const pairs = ProviderId.options.map((provider) => [provider, process.env[PROVIDERS[provider].keyVariable]?.trim()]);
  return Object.fromEntries(pairs.filter(([, key]) => key));
}

/**
 * Where providers share a variable, its key goes to only one of them: the chosen provider, or else the variable's owner.
 * `earlier` lists the providers that a resumed run has used. Once the key has served the owner in a run, a provider
 * that the run changed to must not get it.
 */
export function keysFor(chosen: ProviderId, earlier: ProviderId[] = []): Partial<Record<ProviderId, string>> {
  const owner = keyVariableOwner(chosen);
  const holder = earlier[0] !== chosen && earlier.includes(owner) ? owner : chosen;
  const keys = keysInEnvironment();
  for (const provider of ProviderId.options) {
    const itsOwner = keyVariableOwner(provider);
    if (provider !== (itsOwner === owner ? holder : itsOwner)) delete keys[provider];
  }
  return keys;
}

/** The profile of `open` and `resume`, in the system's place for a user's data. */
export function defaultProfile(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Tabhand");
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "Tabhand");
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "tabhand");
}
