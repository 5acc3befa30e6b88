import { homedir } from "node:os";
import { join } from "node:path";
import { ProviderId } from "../src/schema/settings.ts";

export const KEY_VARIABLES: Record<ProviderId, string> = {
  openai: "OPENAI_API_KEY",
  foundry: "AZURE_OPENAI_API_KEY",
  gemini: "GEMINI_API_KEY",
  compatible: "OPENAI_API_KEY",
};

export function keysInEnvironment(): Partial<Record<ProviderId, string>> {
  const pairs = ProviderId.options.map((provider) => [provider, process.env[KEY_VARIABLES[provider]]?.trim()]);
  return Object.fromEntries(pairs.filter(([, key]) => key));
}

/** Two providers read the same variable, and its key is only ever for one of them. */
export function keysFor(chosen: ProviderId): Partial<Record<ProviderId, string>> {
  const { [chosen === "compatible" ? "openai" : "compatible"]: _other, ...keys } = keysInEnvironment();
  return keys;
}

/** The profile of `open` and `resume`, in the system's place for a user's data. */
export function defaultProfile(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Tabhand");
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "Tabhand");
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "tabhand");
}
