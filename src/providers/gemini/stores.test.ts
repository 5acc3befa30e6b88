import { afterEach, beforeEach, expect, test } from "vitest";
import { Site } from "../../../tests/support/site.ts";
import { commands } from "../../protocol/commands/index.ts";
import { GeminiClient } from "./service.ts";
import { Stores } from "./stores.ts";

const STORE = "fileSearchStores/notes";
const OPERATION = `${STORE}/upload/operations/one`;

let site: Site;
let stores: Stores;
beforeEach(async () => {
  site = await Site.start();
  stores = new Stores(new GeminiClient(`${site.origin}/`, { credential: async () => "key" }));
});
afterEach(() => site.close());

test("a list is read to its last page", async () => {
  const page = (id, state, nextPageToken) => ({
    documents: [{ name: `${STORE}/documents/${id}`, sizeBytes: "7", state }],
    nextPageToken,
  });
  site.route(`/v1beta/${STORE}/documents`, ({ path }, response) =>
    response.end(
      JSON.stringify(path.includes("=more") ? page("b", "STATE_FAILED") : page("a", "STATE_ACTIVE", "more")),
    ),
  );
  expect(await stores.files(STORE)).toMatchObject([
    { title: "a", bytes: 7, state: "ready" },
    { title: "b", state: "failed" },
  ]);
});

test.each([
  ["another host", (origin) => origin.replace("127.0.0.1", "localhost")],
  ["another scheme", (origin) => origin.replace("http", "https")],
  ["a host behind a user name", (origin) => `${origin}@localhost/`],
  ["the key", (origin) => `${origin}/?key=key`],
  ["nothing", () => ""],
])("an upload address with %s is refused", async (_, address) => {
  site.route(`/upload/v1beta/${STORE}:uploadToFileSearchStore`, (_, response) =>
    response.writeHead(200, { "x-goog-upload-url": address(site.origin) }).end(),
  );
  await expect(stores.beginUpload({ store: STORE, title: "a", type: "", bytes: 1 })).rejects.toThrow("was not sent");
});

test("an upload is followed until it is indexed or fails", async () => {
  const replies = [{}, { done: true }, { error: { message: "Unreadable." } }];
  site.route(`/v1beta/${OPERATION}`, (_, response) => response.end(JSON.stringify(replies.shift())));
  expect(await stores.followUpload({ name: OPERATION, response: {} })).toBeNull();
  expect(await stores.followUpload({ name: OPERATION })).toEqual({ name: OPERATION });
  expect(await stores.followUpload({ name: OPERATION })).toBeNull();
  await expect(stores.followUpload({ name: OPERATION })).rejects.toThrow("Unreadable.");
});

test("no name can lead the key to another path", async () => {
  const name = `${STORE}/../../files/a`;
  expect(commands.removeStored.params.safeParse({ name }).success).toBe(false);
  await expect(stores.followUpload({ name })).rejects.toThrow("could not be read");
  expect(site.requests).toEqual([]);
});

test("saving one setting leaves the stores and the location alone", () => {
  expect(commands.saveSettings.params.parse({ ask: "every" })).toEqual({ ask: "every" });
});
