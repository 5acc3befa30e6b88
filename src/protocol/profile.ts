import type { ServerSummary } from "../schema/server.ts";
import type { ProviderId, Secret, Settings } from "../schema/settings.ts";

/** The outside programs that work in this browser, and the way by which they reach it. */
export interface ClientsView {
  /** `problem` has the browser's own words for why the native host is not running. */
  link: { status: "off" | "starting" | "on" | "failed"; problem?: string };
  /** The names that the user has allowed, and those that ask to be. */
  allowed: string[];
  asking: string[];
  /** The agents that are connected now. `waitingRunId` is a run of theirs that needs the user. */
  connected: { id: string; name: string; waitingRunId?: string }[];
}

/** All that the extension's pages may know of the user's profile. */
export interface Profile {
  settings: Settings;
  /** The providers that have a key, or a sign-in in its place. No command ever returns a saved key or a secret's value. */
  keys: ProviderId[];
  secrets: Omit<Secret, "value">[];
  servers: ServerSummary[];
  clients?: ClientsView;
}
