import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import type { Server } from "../../src/schema/server.ts";
import type { Database } from "../../src/store/database.ts";

// The servers lie in the store of keys, which is never exported or imported.
const KEY = "mcp-servers";
// A token also has an entry to itself, so that an export takes it out of any text, as it does a key.
const tokenKey = (name: string): string => `mcp-token:${name}`;
// Providers take 128 functions at most, and some are our own.
const MOST_TOOLS = 100;

/** The user's MCP servers. */
export class Servers {
  all: Server[] = [];

  constructor(private readonly database: Database) {}

  async load(): Promise<void> {
    this.all = JSON.parse((await this.database.get("keys", KEY)) ?? "[]");
  }

  named(name: string): Server {
    const server = this.all.find((each) => each.name === name);
    if (!server) throw new MessageError(msg("serverGone"));
    return server;
  }

  /** Replaces the server of that name, or removes it. */
  async set(name: string, server?: Server): Promise<void> {
    const all = [...this.all.filter((each) => each.name !== name), ...(server ? [server] : [])];
    if (all.flatMap(({ tools }) => tools).length > MOST_TOOLS) {
      throw new MessageError(msg("tooManyTools", { count: MOST_TOOLS }));
    }
    all.sort((a, b) => a.name.localeCompare(b.name));
    const { store, done } = this.database.transaction("keys", "readwrite");
    const token = server?.token ? store.put(server.token, tokenKey(name)) : store.delete(tokenKey(name));
    await Promise.all([store.put(JSON.stringify(all), KEY), token, done]);
    this.all = all;
  }
}
