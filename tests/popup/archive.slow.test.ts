import { readFileSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect } from "vitest";
import { test } from "../support/index.ts";
import { FIXTURE } from "./files.ts";

const FULL_HISTORY = 100;
const SHOTS_EACH = 16;
const SHOT_BYTES = 300_000;

/** A run is on disk twice, stored and exported. A machine that is short of space gets the runs that fit. */
function runsThatFit() {
  const { bavail, blocks, bsize } = statfsSync(tmpdir());
  // Firefox gives an origin a tenth of the disk.
  const room = Math.min(bavail / 2, blocks / 12) * bsize;
  return Math.min(FULL_HISTORY, Math.ceil(room / (SHOTS_EACH * SHOT_BYTES * (1 + 4 / 3))));
}

/** Runs in the page. A full history is a file of 640 MB, which is more than one string can hold. */
function chooseFullHistory({ settings, runs: [, { entries }] }, runs, shotsEach, bytes) {
  const image = `data:image/jpeg;base64,${new Uint8Array(bytes).fill(7).toBase64()}`;
  const look = entries.find(({ type }) => type === "observed");
  const ids = Array.from({ length: shotsEach }, (_, index) => `shot-${index}`);
  const looks = ids.map((id) => ({
    ...look,
    observation: { ...look.observation, shot: { id, width: 8, height: 5, bytes } },
  }));
  const rest = new Blob([
    JSON.stringify({ entries: [entries[0], ...looks], shots: Object.fromEntries(ids.map((id) => [id, image])) }).slice(
      1,
    ),
  ]);
  const parts = Array.from({ length: runs }, (_, index) => [`${index ? "," : ""}{"id":"run-${index}",`, rest]);
  const head = `{"tabhandExport":2,"settings":${JSON.stringify(settings)},"runs":[`;
  const transfer = new DataTransfer();
  transfer.items.add(new File([head, ...parts.flat(), "]}"], "full.json"));
  Object.assign(document.querySelector("input[type=file]"), { files: transfer.files }).dispatchEvent(
    new Event("change"),
  );
}

test("a full history is imported, and exported again", { timeout: 600_000 }, async ({ tabhand }) => {
  const runs = runsThatFit();
  const page = await tabhand.open("popup/tab.html#data");
  const patiently = (read) => expect.poll(read, { timeout: 300_000, interval: 500 });
  await page.shows("Choose a file");
  await page.evaluate(chooseFullHistory, JSON.parse(readFileSync(FIXTURE, "utf8")), runs, SHOTS_EACH, SHOT_BYTES);
  await patiently(() => page.text()).toMatch(/Runs to add|changed\.|could/);
  await page.click({ name: "Import" });
  await patiently(() => page.text()).toMatch(/Imported\.|changed\./);
  expect(await page.text()).toContain(`Runs added: ${runs}.`);
  const stored = (await tabhand.send("runs", {})).reduce((sum, { shotBytes }) => sum + shotBytes, 0);
  expect(stored).toBe(runs * SHOTS_EACH * SHOT_BYTES);

  await page.evaluate(() => {
    URL.createObjectURL = (file) => {
      window.exported = file;
      throw new Error("The test keeps the file.");
    };
  });
  await page.click({ name: "Export to a file" });
  await patiently(() => page.text()).toMatch(/The test keeps the file|couldn’t/);
  expect(await page.text()).not.toContain("couldn’t");
  expect(await page.evaluate(() => window.exported.size)).toBeGreaterThan((stored * 4) / 3);
  expect(await page.evaluate(() => window.exported.slice(-17).text())).toBe('"keySchemes":[]}\n');

  const spooled = () =>
    page.evaluate(async () => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("spool");
      return (await Array.fromAsync(folder.keys())).length;
    });
  expect(await spooled()).toBeGreaterThan(0);
  await page.evaluate(async () =>
    chrome.alarms.create((await chrome.alarms.get("spool")).name, { when: Date.now() + 100 }),
  );
  await patiently(spooled).toBe(0);
});
