import "fake-indexeddb/auto";
import { openDB } from "idb";
import { beforeEach, expect, test } from "vitest";
import { FORMAT_VERSION, openDatabase } from "./database.ts";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

test("a database from before the first release is refused, and left as it is", async () => {
  const old = await openDB("tabhand", 1, { upgrade: (created) => void created.createObjectStore("keys") });
  await old.put("keys", "sk-stored", "openai");
  old.close();
  await expect(openDatabase()).rejects.toThrow("before the first release");
  const kept = await openDB("tabhand");
  expect([kept.version, [...kept.objectStoreNames], await kept.getAll("keys")]).toEqual([1, ["keys"], ["sk-stored"]]);
});

test("a database from a newer release is refused", async () => {
  (await openDB("tabhand", FORMAT_VERSION + 1)).close();
  await expect(openDatabase()).rejects.toThrow("newer Tabhand");
});
