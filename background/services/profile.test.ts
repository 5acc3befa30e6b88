import "fake-indexeddb/auto";
import { beforeEach, expect, vi } from "vitest";
import { openDatabase } from "../../src/store/database.ts";
import { say, test } from "../../tests/support/index.ts";
import { UserProfile } from "./profile.ts";

vi.hoisted(() => vi.stubGlobal("__BROWSER__", "chrome"));
vi.mock("webextension-polyfill", () => ({ default: { runtime: { getPlatformInfo: async () => ({ os: "linux" }) } } }));

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("navigator", { language: "en" });
});

async function open() {
  const contents = { sessionKeys: {}, sessionSecrets: [] };
  const session = { contents, set: async (changes) => Object.assign(contents, changes) };
  const profile = new UserProfile(await openDatabase(), session);
  await profile.load();
  return profile;
}

async function connect(profile, provider, baseUrl, key) {
  await profile.save({ provider, connections: { [provider]: { model: "tiny", baseUrl } } });
  if (key) await profile.setKey(provider, key);
  return profile.configWith({});
}

function step(profile, config) {
  const request = { briefing: { instructions: "", tools: [] }, conversation: [{ kind: "user", text: "Hello." }] };
  return profile.planner(config).next(request, new AbortController().signal, () => {});
}

const keysAt = (model) => model.requests.map(({ headers }) => headers.authorization);

test.for(["openai", "foundry", "gemini"])(
  "a run's old address never gets the %s key of a new one",
  async (provider, { model, otherSite }) => {
    const profile = await open();
    const old = await connect(profile, provider, model.baseUrl, "key-of-the-first");
    await connect(profile, provider, otherSite.origin, "key-of-the-second");
    for (const each of [profile, await open()]) await expect(step(each, old)).rejects.toThrow("another address");
    expect(model.site.requests).toEqual([]);
  },
);

test("a compatible server gets its own key or the command's, and otherwise none", async ({ model, otherSite }) => {
  const profile = await open();
  model.script(say("One."), say("Two."), say("Three."));
  const old = await connect(profile, "compatible", model.baseUrl, "key-of-the-first");
  await step(profile, old);
  await connect(profile, "compatible", otherSite.origin, "key-of-the-second");
  await step(profile, old);
  await profile.setSessionCredentials({ compatible: "key-of-the-command" }, []);
  await step(profile, old);
  expect(keysAt(model)).toEqual(["Bearer key-of-the-first", undefined, "Bearer key-of-the-command"]);
  expect(profile.redactor().text("key-of-the-second key-of-the-command")).toBe("[key] [key]");
});

test("voice and File Search get a key only at the origin that it was saved with", async ({ site, otherSite }) => {
  await connect(await open(), "gemini", site.origin, "key-of-the-first");
  await connect(await open(), "gemini", otherSite.origin);
  const profile = await open();
  expect([profile.describe().keys, profile.liveAccess().key]).toEqual([[], undefined]);
  await expect(profile.fileStores().list()).rejects.toThrow("another address");
  await connect(profile, "gemini", `${site.origin}/v1beta`);
  expect([profile.describe().keys, profile.liveAccess().key]).toEqual([["gemini"], "key-of-the-first"]);
});
