import { ProviderId } from "../../src/schema/settings.ts";
import type { Database } from "../../src/store/database.ts";

// The origins lie in the store of keys, so that no import can point a key at another address.
const ORIGINS = "key-origins";

type ByProvider = Partial<Record<ProviderId, string>>;

/** A provider that isn't set up has no address. */
const originOf = (address: string): string => (URL.canParse(address) ? new URL(address).origin : "");

/** One key for each provider, bound to the origin that it was saved with: a run's address can outlast the settings'. */
export class SavedKeys {
  #keys: ByProvider = {};
  #origins: ByProvider = {};

  constructor(private readonly database: Database) {}

  async load(): Promise<void> {
    const { database } = this;
    const stored = ProviderId.options.map(async (id) => [id, await database.get("keys", id)] as const);
    const keys: ByProvider = Object.fromEntries(await Promise.all(stored));
    const origins: ByProvider = JSON.parse((await database.get("keys", ORIGINS)) ?? "{}");
    [this.#keys, this.#origins] = [keys, origins];
  }

  /** Gives every key, whatever its origin. Use it only for redacting. */
  all(): string[] {
    return Object.values(this.#keys).filter(Boolean);
  }

  has(provider: ProviderId): boolean {
    return !!this.#keys[provider];
  }

  at(provider: ProviderId, address: string): string | undefined {
    return this.#origins[provider] === originOf(address) ? this.#keys[provider] : undefined;
  }

  /** An empty key removes the saved one. */
  async set(provider: ProviderId, key: string, address: string): Promise<void> {
    const origins = { ...this.#origins, [provider]: key ? originOf(address) : undefined };
    const { store, done } = this.database.transaction("keys", "readwrite");
    const written = key ? store.put(key, provider) : store.delete(provider);
    await Promise.all([written, store.put(JSON.stringify(origins), ORIGINS), done]);
    [this.#keys[provider], this.#origins] = [key, origins];
  }
}
