import type { ServerSummary } from "../schema/server.ts";
import type { ProviderId, Secret, Settings } from "../schema/settings.ts";

/** All that the extension's pages may know of the user's profile. */
export interface Profile {
  settings: Settings;
  /** The providers that have a key, or a sign-in in its place. No command ever returns a saved key or a secret's value. */
  keys: ProviderId[];
  secrets: Omit<Secret, "value">[];
  servers: ServerSummary[];
}
