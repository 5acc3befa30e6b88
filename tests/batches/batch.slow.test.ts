import { beforeEach, expect } from "vitest";
import { Batch } from "../support/batch.ts";
import { refuseSecondTry } from "../support/crash.ts";
import { act, click, keypress, say, test, typeText, until } from "../support/index.ts";
import { csvOf, members, Register } from "../support/members.ts";

beforeEach(refuseSecondTry);

const ROWS_MS = 400_000;

test("a routine learned on one row enters 60 more into a rearranged form, each once, through three kills", async ({
  tabhand,
  model,
  site,
}) => {
  const register = new Register(site);
  const tab = await tabhand.open(register.url);
  const into = async (name, ...input) => {
    const { x, y } = await tab.pointOf(`[name=${name}]`);
    return [click(name === "joined" ? x - 45 : x, y), ...input];
  };
  const submit = await tab.pointOf("button");
  model.script(
    act(
      ...(await into("name", typeText("First Member"))),
      ...(await into("code", typeText("000900"))),
      ...(await into("joined", typeText("03032019"))),
      ...(await into("plan", typeText("Plus"), keypress("Enter"))),
      ...(await into("note", typeText("By hand"))),
    ),
    act(click(submit.x, submit.y)),
    say("Added."),
  );
  const run = await tabhand.startRun(tab, { approveAll: true });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(register.received.splice(0)).toEqual([
    { name: "First Member", code: "000900", joined: "2019-03-03", plan: "Plus", note: "By hand" },
  ]);
  const routine = await tabhand.send("learnRoutine", { runId: run.id });
  const modelRequests = model.requests.length;

  register.rearranged = true;
  const rows = members(60);
  const batch = await Batch.of(tabhand, routine, csvOf(rows));
  await batch.start();
  await batch.approve();

  /** Kills the browser while the server holds back its answer to this row, which it keeps or loses. */
  async function killAt(index: number, kept: boolean): Promise<void> {
    let reached = false;
    register.onReceived = ({ code }) => {
      if (code !== rows[index].code) return undefined;
      if (!kept) register.received.pop();
      reached = true;
      return new Promise(() => {});
    };
    await until(() => reached, `row ${index}`, ROWS_MS);
    await restart();
  }
  async function restart(): Promise<void> {
    await tabhand.restart("kill");
    register.onReceived = () => undefined;
    expect(await batch.view()).toMatchObject({ status: "paused", halt: { cause: "restart" } });
    await batch.start();
  }
  await killAt(12, true);
  await killAt(27, false);
  // The third comes at whatever the batch is doing just then.
  await until(() => register.received.length >= 42, "42 rows", ROWS_MS);
  await restart();
  await until(async () => register.received.length >= 55, "55 rows", ROWS_MS);
  expect(await batch.atRest()).toMatchObject({ status: "finished" });

  const results = await batch.rows();
  const arrived = (index: number): number => register.received.filter(({ code }) => code === rows[index].code).length;
  const unknown = results.filter(({ status }) => status !== "done");
  expect(unknown.map(({ status }) => status)).toEqual(unknown.map(() => "unknown"));
  expect(unknown.map(({ index }) => index).slice(0, 2)).toEqual([12, 27]);
  expect(unknown.length).toBeLessThanOrEqual(3);
  expect(
    results.filter(({ index, status }) => (status === "done" ? arrived(index) !== 1 : arrived(index) > 1)),
  ).toEqual([]);

  for (const { index } of unknown) {
    if (arrived(index)) await tabhand.send("confirmRow", { batchId: batch.id, index });
    else await tabhand.send("resendRows", { batchId: batch.id, which: [index] });
  }
  await batch.start();
  expect(await batch.atRest()).toMatchObject({ status: "finished", counts: { done: 60 } });
  expect(register.received.toSorted((a, b) => a.code.localeCompare(b.code))).toEqual(rows);
  expect(model.requests).toHaveLength(modelRequests);
}, 600_000);

test("a batch goes on by itself after the background's death, and a missed schedule runs once", async ({
  tabhand,
  site,
}) => {
  const register = new Register(site);
  const rows = members(3);
  const batch = await Batch.of(tabhand, register.routine(), csvOf(rows));
  const home = site.page("<h1>Report</h1>");
  const routine = { ...register.routine(), start: home, parameters: [], steps: [] };
  await tabhand.send("putRoutine", { routine });
  await tabhand.send("addSchedule", { job: { kind: "routine", routineId: routine.id, values: {} }, cron: "0 0 1 1 *" });
  const [schedule] = await tabhand.send("schedules", {});
  await tabhand.evaluate(
    async (missed) => {
      const opening = indexedDB.open("tabhand");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("schedules", "readwrite");
      transaction.objectStore("schedules").put(missed);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    { ...schedule, next: Date.UTC(2020, 0, 1) },
  );

  let killed = false;
  register.onReceived = async ({ code }) => {
    if (code !== rows[1].code) return;
    await tabhand.killBackground();
    killed = true;
  };
  await batch.start();
  await batch.approve();
  await until(() => killed, "the kill");
  expect(await batch.atRest()).toMatchObject({ status: "finished", counts: { done: 2, unknown: 1 } });
  expect(register.received).toEqual(rows);

  const { run, next } = await until(async () => (await tabhand.send("schedules", {})).find(({ run }) => run));
  expect(await tabhand.run(run.id).ended()).toMatchObject({ status: "completed" });
  expect(next).toBeGreaterThan(Date.now());
  expect(site.requests.filter(({ path }) => home.endsWith(path))).toHaveLength(1);
  expect((await tabhand.send("runs", {})).map(({ id }) => id)).toEqual([run.id]);
});
