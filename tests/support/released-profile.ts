// The whole database as release 0.1.0 left it in Chromium. Never regenerate the file: every later release must open it.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { type Database, openDatabase } from "../../src/store/database.ts";

interface Dump {
  name: string;
  version: number;
  stores: Record<
    string,
    {
      keyPath: string | string[] | null;
      indexes: Record<string, string[]>;
      records: { key: IDBValidKey; value?: unknown; blob?: { type: string; base64: string } }[];
    }
  >;
}

export const RELEASED_PROFILE: Dump = JSON.parse(readFileSync("tests/fixtures/profile-0.1.0.json", "utf8"));

// Node 20 lacks these two. The browser tests use the real ones.
Uint8Array.fromBase64 ??= (text) => Buffer.from(atob(text), "latin1");
Uint8Array.prototype.toBase64 ??= function (this: Uint8Array) {
  return Buffer.from(this).toString("base64");
};

export function openEmptyProfile(): Promise<Database> {
  globalThis.indexedDB = new IDBFactory();
  return openDatabase();
}

/** Restores that database in a new browser profile, and opens it as the extension does after an update. */
export async function openReleasedProfile(): Promise<Database> {
  globalThis.indexedDB = new IDBFactory();
  const old = await openDB(RELEASED_PROFILE.name, RELEASED_PROFILE.version, {
    upgrade(database) {
      for (const [name, { keyPath, indexes, records }] of Object.entries(RELEASED_PROFILE.stores)) {
        const store = database.createObjectStore(name, { keyPath });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const { key, value, blob } of records) {
          const stored = blob ? new Blob([Buffer.from(blob.base64, "base64")], { type: blob.type }) : value;
          void store.add(stored, keyPath ? undefined : key);
        }
      }
    },
  });
  old.close();
  return openDatabase();
}
