import { msg } from "../../src/base/message.ts";
import { type Access, PlannerError } from "../../src/ports/planner.ts";
import { PROVIDERS } from "../../src/providers/descriptors.ts";
import type { Connection, EntraApp, ProviderId } from "../../src/schema/settings.ts";
import type { Database } from "../../src/store/database.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import type { Entra } from "./entra.ts";
import { SavedKeys } from "./saved-keys.ts";

const UPLOAD_QUERY = "upload ";

/** Chooses what a request to a provider carries: a key of this browser session, a saved key, or a sign-in's token. */
export class Credentials {
  readonly #keys: SavedKeys;

  constructor(
    private readonly database: Database,
    private readonly session: SessionMemory,
    private readonly entra: Entra,
  ) {
    this.#keys = new SavedKeys(database);
  }

  async load(): Promise<void> {
    await this.#keys.load();
    await this.entra.load();
  }

  access(provider: ProviderId, connection: Connection): Pick<Access, "credential" | "uploadQuery"> {
    const app = this.#appFor(provider, connection);
    return {
      credential: async () => (app ? this.entra.token(app) : this.credential(provider, connection.baseUrl)),
      uploadQuery: (address) => this.database.get("keys", UPLOAD_QUERY + address),
    };
  }

  has(provider: ProviderId, connection: Connection): boolean {
    const app = this.#appFor(provider, connection);
    return app ? this.entra.isSignedIn(app) : !!this.key(provider, connection.baseUrl);
  }

  /** Gives every key, whatever its origin. Use it only for redacting. */
  allKeys(): (string | undefined)[] {
    return [...Object.values(this.session.contents.sessionKeys), ...this.#keys.all()];
  }

  /** Saves a key for an address, and drops the provider's key of this session, which would be preferred to it. */
  async saveKey(provider: ProviderId, key: string, address: string): Promise<void> {
    await this.#keys.set(provider, key, address);
    await this.session.set({ sessionKeys: { ...this.session.contents.sessionKeys, [provider]: undefined } });
  }

  setSessionKeys(sessionKeys: Partial<Record<ProviderId, string>>): Promise<void> {
    return this.session.set({ sessionKeys });
  }

  /** The query of an upload address lets its holder write there, so it moves from the connection to the keys. */
  async keepUploadQueries(connections: Connection[]): Promise<void> {
    for (const connection of connections) {
      if (!connection.uploadUrl) continue;
      const { origin, pathname, search } = new URL(connection.uploadUrl);
      connection.uploadUrl = origin + pathname;
      if (search) await this.database.put("keys", search, UPLOAD_QUERY + connection.uploadUrl);
    }
  }

  /** Gives the application to sign in with. A key from the `tabhand` command is preferred to a sign-in. */
  #appFor(provider: ProviderId, { entra }: Connection): EntraApp | undefined {
    return PROVIDERS[provider].signIn === "entra" && !this.session.contents.sessionKeys[provider] ? entra : undefined;
  }

  key(provider: ProviderId, address: string): string | undefined {
    return this.session.contents.sessionKeys[provider] || this.#keys.at(provider, address);
  }

  /** A server that may need no key is tried without one. */
  credential(provider: ProviderId, address: string): string | undefined {
    const key = this.key(provider, address);
    if (key || !PROVIDERS[provider].needsKey || !this.#keys.has(provider)) return key;
    const { host } = new URL(address);
    throw new PlannerError(msg("keyElsewhere", { site: host }), "setup");
  }
}
