import { beforeEach, expect, test, vi } from "vitest";
import { HIDDEN } from "../../src/gate/secrets/in-routines.ts";
import { valuesFor } from "../../src/routines/values.ts";
import { problemWithValues } from "../../src/schedules/values.ts";
import { RoutineStore } from "../../src/store/routine-store.ts";
import { fakeLedger, routineOf } from "../../tests/support/fake-ledger.ts";
import { removeRoutine, saveRoutine } from "./saved-routines.ts";
import { Schedules } from "./schedules.ts";

vi.mock("webextension-polyfill", () => ({
  default: { alarms: { create() {}, clear() {} }, windows: { create: async () => ({ tabs: [{ id: 1 }] }) } },
}));

vi.mock("./runs.ts", () => ({ isUnfinished: () => false }));
vi.mock("../platform/page-notices.ts", () => ({}));

const form = (fields) => ({ ...routineOf(Object.entries(fields)), start: "https://crm.example/" });
const job = (values) => ({ kind: "routine", routineId: "members", values });
const CRON = "0 9 * * *";
let [deps, database, id, started] = [];

/** The values with which the schedule starts its routine. */
async function run() {
  await deps.schedules.runNow(id);
  return started.pop();
}

beforeEach(async () => {
  ({ database } = await fakeLedger());
  started = [];
  const start = async ({ routine, values }) => ({ runId: String(started.push(valuesFor(routine, values))) });
  const common = { routines: new RoutineStore(database), uiPorts: { tell() {} } };
  const services = { ...common, runs: { summaries: () => [] }, replays: { start } };
  deps = { ...common, schedules: new Schedules(services, database, { contents: {} }), batches: { followEdit() {} } };
  await saveRoutine(deps, form({ Name: "{Name}", Password: "{Password}" }));
  await deps.schedules.add({ job: job({ name: "Ada", Password: "hunter22" }), cron: CRON });
  [{ id }] = deps.schedules.all();
});

test("a schedule's values and secrets follow their parameters' new names", async () => {
  await saveRoutine(deps, form({ Who: "{Member}", Word: "{Key}" }), { Name: "Member", Password: "Key" });
  expect(deps.schedules.all()[0].job.values).toEqual({ Member: "Ada", Key: HIDDEN });
  expect(await run()).toEqual({ Member: "Ada", Key: "hunter22" });
});

test("a dropped parameter takes its secret along, and a new one is reported before the next time", async () => {
  const routine = form({ Name: "{Name}", City: "{City}" });
  await saveRoutine(deps, routine);
  expect(await database.get("scheduleSecrets", id)).toEqual({});
  expect(problemWithValues(deps.schedules.all()[0].job.values, routine)).toMatchObject({ values: { name: "City" } });
});

test("an edited schedule keeps a secret that is not given again, and stays switched off", async () => {
  await deps.schedules.switch(id, false);
  await deps.schedules.edit(id, { job: job({ Name: "Bob", Password: HIDDEN }), cron: "0 10 * * *" });
  expect(deps.schedules.all()).toMatchObject([{ cron: "0 10 * * *", next: undefined }]);
  expect(await run()).toEqual({ Name: "Bob", Password: "hunter22" });
  await deps.schedules.edit(id, { job: job({ Name: "Bob", Password: "" }), cron: CRON });
  expect(await run()).toEqual({ Name: "Bob", Password: "" });
});

test("a secret does not pass to another routine, and a refused edit changes nothing", async () => {
  await saveRoutine(deps, { ...form({ Password: "{Password}" }), id: "other" });
  const other = { ...job({ Password: HIDDEN }), routineId: "other" };
  await expect(deps.schedules.edit(id, { job: other, cron: CRON })).rejects.toThrow("Give its value again");
  await expect(saveRoutine(deps, { ...form({ Name: "{Name}" }), parameters: [] })).rejects.toThrow("{Name}");
  expect(await run()).toEqual({ Name: "Ada", Password: "hunter22" });
});

test("a routine's schedules and their secrets are removed with it", async () => {
  await removeRoutine(deps, "members");
  expect([await database.getAll("schedules"), await database.getAll("scheduleSecrets")]).toEqual([[], []]);
});
