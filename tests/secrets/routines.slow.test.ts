import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Batch } from "../support/batch.ts";
import { browserName, test, until } from "../support/index.ts";
import { csvOf, formHtml, members, Register } from "../support/members.ts";

const PASSWORD = "Tr0ub4dor-horse";
const CARD = "4242 4242 4242 4242";
const rows = members(3).map((row, index) => ({ ...row, code: index ? row.code : CARD, note: `${PASSWORD}-${index}` }));

/** Nothing in the routine tells that its note goes into a password field. */
function routineOn(site, register) {
  const start = site.page(formHtml(false).replace('name="note" type="text"', 'name="note" type="password"'));
  const routine = register.routine();
  return { ...routine, start, parameters: routine.parameters.map((each) => ({ ...each, example: "" })) };
}

/** Every record of the database, by store. */
function storedBy(tabhand) {
  return tabhand.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("tabhand"));
    const stores = {};
    for (const name of database.objectStoreNames)
      stores[name] = JSON.stringify(await result(database.transaction(name).objectStore(name).getAll()));
    database.close();
    return stores;
  });
}

test("after a restart a schedule still has its password, and a batch asks for its file", async ({ tabhand, site }) => {
  const register = new Register(site);
  const routine = routineOn(site, register);
  await tabhand.send("putRoutine", { routine });
  const values = Object.fromEntries(routine.parameters.map(({ name }, at) => [name, Object.values(rows[0])[at]]));
  await tabhand.send("addSchedule", { job: { kind: "routine", routineId: routine.id, values }, cron: "0 0 1 1 *" });
  const batch = await Batch.of(tabhand, routine, csvOf(rows));
  register.onReceived = () => void tabhand.send("pauseBatch", { batchId: batch.id });
  await batch.start();
  await batch.approve();
  expect((await batch.atRest()).counts.done).toBeLessThan(3);
  register.onReceived = () => undefined;
  expect(register.received[0]).toEqual(rows[0]);

  await tabhand.restart("quit");
  await batch.start();
  expect((await batch.atRest()).halt.reason).toContain("Give the file again");
  const [{ id }] = await tabhand.send("schedules", {});
  await tabhand.send("runSchedule", { id });
  const runId = (await tabhand.send("schedules", {}))[0].run.id;
  await tabhand.run(runId).pending();
  const { scheduleSecrets, ...others } = await storedBy(tabhand);
  expect(JSON.stringify(others)).not.toMatch(/Tr0ub4dor|4242 4242/);
  expect(scheduleSecrets).toContain(PASSWORD);
  await tabhand.send("answer", { runId, answer: { id: (await tabhand.run(runId).pending()).id, approve: true } });
  expect(await tabhand.run(runId).ended()).toMatchObject({ status: "completed" });
  expect(register.received.at(-1)).toEqual(rows[0]);
  await tabhand.send("removeSchedule", { id });
  expect((await storedBy(tabhand)).scheduleSecrets).toBe("[]");

  const before = register.received.length;
  const again = await Batch.of(tabhand, routine, csvOf(rows));
  await again.start();
  await again.approve();
  await until(async () => (await again.view()).status === "finished", "the batch");
  expect(register.received.slice(before)).toEqual(rows.slice(before - 1));
});

test("the command prints and writes no secret of a row, and resumes a replay that is given its own again", async ({
  command,
  site,
  folder,
}) => {
  const register = new Register(site);
  const [routine, file, out, profile] = ["routine.json", "rows.csv", "out.csv", "profile"].map((name) =>
    join(folder, name),
  );
  writeFileSync(routine, JSON.stringify(routineOn(site, register)));
  writeFileSync(file, csvOf(rows));
  const run = (...args) => command([...args, "--profile", profile, "--json"], { OPENAI_API_KEY: "" });
  const batch = run("replay", routine, "--rows", file, "--out", out, "--yes");
  expect(await batch.exited).toBe(0);
  expect(register.received.splice(0)).toEqual(rows);
  expect(JSON.stringify(batch.events) + readFileSync(out, "utf8")).not.toMatch(/Tr0ub4dor|4242 4242/);
  expect(readFileSync(out, "utf8")).toContain(rows[1].code);
  // Chromium keeps the forms that a tab has sent, so that it can restore the tab.
  const sessions = join(profile, "chrome", "Default", "Sessions");
  for (const name of browserName === "chrome" ? readdirSync(sessions) : [])
    expect(readFileSync(join(sessions, name), "latin1").includes(PASSWORD)).toBe(false);

  register.onReceived = () => register.refuse();
  const refused = run("replay", routine, "--set", `Note=${PASSWORD}`, "--yes");
  expect(await refused.exited).toBe(1);
  register.onReceived = () => undefined;
  const wanting = run("resume", "--yes");
  expect(await wanting.exited).toBe(1);
  expect(wanting.events.at(-1).error).toContain("tabhand resume --set");
  const resumed = run("resume", "--set", `Note=${PASSWORD}`, "--yes");
  expect(await resumed.exited).toBe(0);
  expect(register.received.at(-1).note).toBe(PASSWORD);
  expect(JSON.stringify([refused, wanting, resumed].map(({ events }) => events))).not.toContain(PASSWORD);
});
