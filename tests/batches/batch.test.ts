import { expect } from "vitest";
import { dropFile } from "../popup/drop.ts";
import { Batch } from "../support/batch.ts";
import { test } from "../support/index.ts";
import { csvOf, members, Register } from "../support/members.ts";

test("a dropped file is mapped, approved once and entered, and the same rows are then skipped", async ({
  tabhand,
  site,
}) => {
  const register = new Register(site);
  const routine = register.routine();
  const rows = members(4);
  register.onReceived = ({ code }) => (code === "none" ? register.refuse() : undefined);
  const csv = csvOf(rows.with(1, { ...rows[1], code: "none" })).replace('"Member code"', "Number");
  await tabhand.send("putRoutine", { routine });
  const page = await tabhand.open(`popup/tab.html#sheet/${routine.id}`);

  await dropFile(page, "members.csv", csv);
  await page.shows("No column has this name.");
  await page.evaluate(() => {
    const select = document.querySelector<HTMLSelectElement>('[name="Member code"]');
    select.value = "1";
    select.dispatchEvent(new Event("change"));
  });
  await page.shows("000003");
  await page.click({ name: "Continue" });
  await page.click({ name: "Start" });
  await page.shows("Approving covers this step in every row that is left (4)");
  expect(register.received).toEqual([]);
  await page.click({ name: "Approve" });
  await page.shows("Retry the failed rows");
  await page.shows("3 of 4 rows done");
  expect(register.received).toEqual(rows.toSpliced(1, 1));
  expect(await tabhand.send("runs", {})).toEqual([]);

  const corrected = await Batch.of(tabhand, routine, csvOf(rows.toReversed()));
  expect((await corrected.view()).counts).toMatchObject({ skipped: 3, "not started": 1 });
  await corrected.start();
  await corrected.approve();
  expect(await corrected.atRest()).toMatchObject({ status: "finished" });
  expect(register.received.slice(3)).toEqual([rows[1]]);
});

test("a batch pauses between rows, waits for a login, and keeps a second batch waiting", async ({ tabhand, site }) => {
  const register = new Register(site);
  const [routine, rows] = [register.routine(), members(3)];
  const [batch, twin] = [await Batch.of(tabhand, routine, csvOf(rows)), await Batch.of(tabhand, routine, csvOf(rows))];
  register.onReceived = () => tabhand.send("pauseBatch", { batchId: batch.id });
  await batch.start();
  await expect(twin.start()).rejects.toThrow("Another batch of this routine is under way.");
  await batch.approve();
  expect(await batch.atRest()).toMatchObject({ halt: { cause: "user" }, counts: { done: 1, "not started": 2 } });

  Object.assign(register, { signedIn: false, onReceived() {} });
  await batch.start();
  expect(await batch.atRest()).toMatchObject({ halt: { cause: "login" }, counts: { done: 1, "not started": 2 } });
  register.signedIn = true;
  await batch.start();
  expect(await batch.atRest()).toMatchObject({ status: "finished", counts: { done: 3 } });

  await twin.start();
  expect(await twin.atRest()).toMatchObject({ status: "finished", counts: { skipped: 3 } });
  expect(register.received).toEqual(rows);
});

test("a scheduled routine waits for its approval in a window of its own, and never overlaps", async ({
  tabhand,
  site,
}) => {
  const register = new Register(site);
  const routine = register.routine();
  const [member] = members(1);
  const windows = () => tabhand.evaluate<number>("chrome.windows.getAll().then((all) => all.length)");
  const before = await windows();
  await tabhand.send("putRoutine", { routine });
  const page = await tabhand.open(`popup/tab.html#schedules/${routine.id}`);
  await page.click({ name: "Add the schedule" });
  await page.shows("Every day at 9:00");
  await page.click({ name: "Run Add a member now" });
  await page.until(() => document.querySelector("a.status.waiting") !== null);

  const [{ id, run }] = await tabhand.send("schedules", {});
  await tabhand.send("runSchedule", { id });
  await page.shows("Its last run has not ended.");
  expect(await windows()).toBe(before + 1);
  await tabhand.run(run.id).answer(true);
  expect(await tabhand.run(run.id).ended()).toMatchObject({ status: "completed" });
  expect(register.received).toEqual([member]);
  await expect.poll(windows, { timeout: 30_000 }).toBe(before);
  await tabhand.send("removeSchedule", { id });
});
