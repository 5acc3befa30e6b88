import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { exportArchive } from "../../src/store/archive/export.ts";
import { readArchive } from "../../src/store/archive/read.ts";
import { openDatabase } from "../../src/store/database.ts";
import { Replays } from "./replays.ts";

const database = await openDatabase();
const HOME = "https://example.com/";
const dependencies = {
  profile: { secrets: () => [], hasModel: () => false },
  serially: (work) => work(),
  runService: { start: () => ({ journal: { id: "started" } }) },
};

/** Exports a routine while 8443 is a secret, and replays what is read back. */
async function replayImported(fields, url?) {
  await database.put("secrets", { site: "https://example.com", name: "PIN", value: "8443" });
  const routine = { format: "tabhand-routine", version: 1, id: "a", name: "A", start: HOME, parameters: [], steps: [] };
  await database.put("routines", { ...routine, ...fields });
  const file = await new Response(exportArchive(database)).blob();
  expect(await file.text()).not.toContain("8443");
  const { routines } = await readArchive(file);
  return new Replays(dependencies).start({ routine: routines[0], values: {}, tabId: 1, url });
}

test.each([
  { start: `${HOME}?pin=8443` },
  { start: "https://example.com:8443/" },
  { steps: [{ do: "open", url: `${HOME}8443/new` }] },
  { steps: [{ do: "open", url: `${HOME}%7B%7BPIN%7D%7D/new` }] },
])("a routine that lost a secret from %j does not start", async (fields) => {
  await expect(replayImported(fields)).rejects.toThrow("has lost its secret {{PIN}}");
});

test("another start page serves in place of such an address", async () => {
  expect(await replayImported({ start: `${HOME}?pin=8443` }, HOME)).toMatchObject({ runId: "started" });
});

test("a placeholder is not entered in place of the first run's value", async () => {
  const parameters = [{ name: "Code", kind: "text", example: "A-8443" }];
  await expect(replayImported({ parameters })).rejects.toThrow('"Code" needs a value');
});
