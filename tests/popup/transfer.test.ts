import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { Batch } from "../support/batch.ts";
import { test } from "../support/index.ts";
import { csvOf, members, Register } from "../support/members.ts";
import { chooseFile, savedBy } from "./files.ts";

test("imported schedules, batches and sent rows count at once, and nothing starts by itself", async ({
  tabhand,
  site,
}) => {
  const register = new Register(site);
  const routine = register.routine();
  const rows = members(2);
  await tabhand.send("putRoutine", { routine });
  await tabhand.send("addSchedule", {
    job: { kind: "task", task: "Check the post", url: register.url },
    cron: "0 9 1 1 *",
  });
  const original = await Batch.of(tabhand, routine, csvOf(rows));
  const page = await tabhand.open("popup/tab.html#data");
  const file = JSON.parse(await savedBy(page, "Export to a file"));
  file.ledger = [{ routineId: routine.id, key: (await original.rows())[0].key, state: "done", stamp: "s", at: 1 }];
  await tabhand.send("removeBatch", { batchId: original.id });
  await tabhand.send("removeSchedule", { id: file.schedules[0].id });

  await chooseFile(page, JSON.stringify(file));
  for (const words of [
    "Schedules to add: 1",
    "Check the post",
    "Spreadsheets to add: 1",
    "Rows to remember as sent: 1",
  ])
    await page.shows(words);
  await page.click({ name: "Import" });
  await page.shows("Imported.");
  expect(await tabhand.send("schedules", {})).toEqual(file.schedules);
  expect(file.schedules[0]).not.toHaveProperty("next");
  expect(await original.view()).toMatchObject({ status: "ready" });
  await original.start();
  await original.approve();
  expect(await original.atRest()).toMatchObject({ status: "finished", counts: { skipped: 1, done: 1 } });
  expect(register.received).toEqual([rows[1]]);
});

test("history finds an earlier answer, and names the site of a run that began in a new tab", async ({ tabhand }) => {
  const file = JSON.parse(readFileSync("tests/fixtures/export-0.1.0.json", "utf8"));
  file.runs = file.runs.slice(1);
  file.runs[0].entries[0].url = "about:blank";
  const page = await tabhand.open("popup/tab.html#data");
  await chooseFile(page, JSON.stringify(file));
  await page.click({ name: "Import" });
  await page.shows("Runs added: 2.");
  await page.click({ name: "Past runs" });
  await page.shows("127.0.0.1");
  await page.click("input[type=search]");
  await page.type("qx-1042");
  await page.shows("Runs: 1");
  expect(await page.text()).toContain("Order a lamp");
});
