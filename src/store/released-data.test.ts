// Release 0.1.0 wrote these fixtures itself: a whole profile, its export, and the file of one of its routines.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HEADERS, members } from "../../tests/support/members.ts";
import { openEmptyProfile, openReleasedProfile, RELEASED_PROFILE } from "../../tests/support/released-profile.ts";
import { identitiesOf } from "../batch/identity.ts";
import { Ledger } from "../batch/ledger.ts";
import { HIDDEN } from "../gate/secrets/in-routines.ts";
import { connectionOf } from "../providers/descriptors.ts";
import { readRoutine } from "../routines/file.ts";
import { Entry } from "../schema/log.ts";
import { Routine } from "../schema/routine.ts";
import { DEFAULT_SETTINGS, Settings } from "../schema/settings.ts";
import { fold } from "../state/fold.ts";
import { changesBetween, grantsLeftOut, unreadableRules } from "./archive/changes.ts";
import { exportArchive } from "./archive/export.ts";
import { shotsOf } from "./archive/format.ts";
import { importArchive } from "./archive/import.ts";
import { readArchive } from "./archive/read.ts";
import { RunStore } from "./run-store.ts";

const EXPORT = readFileSync("tests/fixtures/export-0.1.0.json", "utf8");
const released = (store) => RELEASED_PROFILE.stores[store].records.map(({ value }) => value);
const exported = (database) => new Response(exportArchive(database)).text();
const read = (content) => readArchive(new Blob([content]));

/** Takes back all that reading does to a routine of version 1: its steps get ids, which makes it version 2. */
const asReleased = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) =>
    value?.format === "tabhand-routine"
      ? { ...value, version: 1, steps: value.steps.map(({ id: _id, ...step }) => step) }
      : value,
  );

/** The release stored it as a parameter of a replay and of a schedule. */
const PASSWORD = "made-up-parameter-9";

const RUNS = [
  ["Sign in", "completed", 0],
  ["Order a lamp", "completed", 2],
  ["Wait for the sale", "failed", 1],
];

/** Each run's task, status, and number of whole screenshots. */
async function runsIn(database) {
  const store = new RunStore(database);
  await store.load();
  const describe = async ({ id }) => {
    const entries = await store.entries(id);
    expect(asReleased(entries.map((entry) => Entry.parse(entry)))).toEqual(asReleased(entries));
    for (const shot of shotsOf(entries)) expect((await database.get("shots", [id, shot.id])).size).toBe(shot.bytes);
    const { task, status } = fold(entries);
    return [task, status, shotsOf(entries).length];
  };
  return Promise.all([...store.summaries.values()].map(describe));
}

/** What becomes of the four members of the released batch when their file is given again. */
async function statusesOfSameFile(database) {
  const routine = (await database.getAll("routines")).find(({ name }) => name === "Add a member");
  const values = members(4).map(Object.values);
  const rows = (await identitiesOf(routine.parameters, values)).map((keys, at) => {
    return { ...keys, number: at + 2, cells: values[at], values: values[at], status: "not started" };
  });
  const ledger = new Ledger(database);
  const id = await ledger.create({ routine, file: "again.csv", headers: HEADERS, total: 4 });
  await ledger.addRows(id, rows);
  return (await ledger.rows(id, 0, 4)).map(({ status }) => status);
}

const KNOWN = ["skipped", "skipped", "unknown", "not started"];

test("the released profile opens whole, and its ledger still knows its rows", async () => {
  const database = await openReleasedProfile();
  for (const [name, { records }] of Object.entries(RELEASED_PROFILE.stores)) {
    expect(await database.getAllKeys(name)).toEqual(expect.arrayContaining(records.map(({ key }) => key)));
  }
  for (const name of ["settings", "keys", "secrets", "routines", "batches", "rows", "ledger"]) {
    expect(await database.getAll(name)).toMatchObject(released(name));
  }
  const settings = { ...DEFAULT_SETTINGS, ...(await database.get("settings", "settings")) };
  expect(Settings.parse(settings)).toEqual(settings);
  for (const routine of await database.getAll("routines")) expect(asReleased(Routine.parse(routine))).toEqual(routine);
  const [{ id, cron, next }] = released("schedules");
  expect(await database.getAll("schedules")).toMatchObject([{ id, cron, next, job: { values: { User: "ada" } } }]);
  expect(await database.get("scheduleSecrets", id)).toEqual({ Password: PASSWORD });
  expect(JSON.stringify([await database.getAll("entries"), await database.getAll("schedules")])).not.toContain(
    PASSWORD,
  );
  expect(await runsIn(database)).toEqual(RUNS);
  expect(await statusesOfSameFile(database)).toEqual(KNOWN);
});

test("the released export opens whole", async () => {
  const [database, archive, file] = [await openEmptyProfile(), await read(EXPORT), JSON.parse(EXPORT)];
  await importArchive(database, archive, changesBetween(DEFAULT_SETTINGS, archive.settings, connectionOf));
  expect(await runsIn(database)).toEqual(RUNS);
  expect(EXPORT).toContain(PASSWORD);
  expect(JSON.stringify(await database.getAll("entries"))).not.toContain(PASSWORD);
  expect(asReleased(await database.getAll("routines"))).toEqual(file.routines);
  const sites = { "https://casino.example": "block" };
  expect({ ...DEFAULT_SETTINGS, ...(await database.get("settings", "settings")) }).toMatchObject({
    ...file.settings,
    sites,
  });
  expect([grantsLeftOut(DEFAULT_SETTINGS, archive.settings), unreadableRules(archive.settings)]).toEqual([
    ["https://shop.example"],
    [],
  ]);
});

test("the released routine file opens whole", () => {
  const text = readFileSync("tests/fixtures/routine-0.1.0.json", "utf8");
  expect(asReleased(readRoutine(text))).toEqual(JSON.parse(text));
});

test("in a new profile, an imported schedule is off, a batch is at rest, and no sent row is sent again", async () => {
  const old = await openReleasedProfile();
  const [batch] = await old.getAll("batches");
  expect(batch.standing.steps).toHaveLength(1);
  await old.put("batches", { ...batch, status: "running" });
  const file = JSON.parse(await exported(old));
  // Nothing that an edited file adds lets a row go out unasked.
  Object.assign(file.batches[0], { status: "running", standing: batch.standing, launch: batch.launch });
  Object.assign(file.batches[0].rows[0], { status: "not started", overrules: file.batches[0].rows[0].stamp });
  file.schedules[0].next = 1;

  const database = await openEmptyProfile();
  for (const _ of ["once", "again"]) await importArchive(database, await read(JSON.stringify(file)), []);
  const [{ id, createdAt, cron, job }] = await old.getAll("schedules");
  expect(await database.getAll("schedules")).toEqual([{ id, createdAt, cron, job }]);
  const ledger = new Ledger(database);
  await ledger.load();
  const { routine, headers, total } = batch;
  const counts = { "not started": 2, done: 1, skipped: 0, failed: 0, unknown: 1 };
  expect(asReleased([...ledger.batches.values()])).toEqual([
    {
      id: batch.id,
      createdAt: batch.createdAt,
      routine,
      file: "members.csv",
      headers,
      total,
      status: "paused",
      counts,
    },
  ]);
  expect(await ledger.next(batch.id)).toEqual((await old.getAll("rows"))[3]);
  expect(await statusesOfSameFile(database)).toEqual(KNOWN);
});

test.each([
  ["done", "sent", 1, "own"],
  ["done", "sent", -1, "own"],
  ["done", "done", -1, "own"],
  ["done", "done", 1, "file"],
  ["sent", "done", 1, "file"],
  ["sent", "done", -1, "own"],
  ["sent", "sent", 1, "own"],
])(
  "of a row that is %s here and %s in a file %i ms later, the ledger keeps the %s entry",
  async (own, state, ms, stamp) => {
    const database = await openEmptyProfile();
    await database.put("ledger", { state: own, stamp: "own", at: 5 }, ["routine", "row"]);
    const ledger = [{ routineId: "routine", key: "row", state, stamp: "file", at: 5 + ms }];
    await importArchive(database, await read(JSON.stringify({ ...JSON.parse(await exported(database)), ledger })), []);
    expect(await database.getAll("ledger")).toMatchObject([{ stamp }]);
  },
);

test("a secret leaves an export's rows, and spoils no key of the ledger", async () => {
  const old = await openReleasedProfile();
  const [{ key, stamp }] = released("rows");
  for (const value of ["000002", key.slice(0, 8), stamp.slice(0, 8)])
    await old.put("secrets", { site: value, name: "S", value });
  const file = await exported(old);
  expect(file).not.toMatch(/000002|made-up-|sk-test/);
  const database = await openEmptyProfile();
  await importArchive(database, await read(file), []);
  expect((await database.getAll("rows")).map(({ values }) => values[1])).toEqual([
    "000001",
    HIDDEN,
    "000003",
    "000004",
  ]);
  expect(await database.getAll("ledger")).toEqual(released("ledger"));
  expect(await statusesOfSameFile(database)).toEqual(KNOWN);
});

test("an export that lost its ledger is refused", async () => {
  const file = (await exported(await openReleasedProfile())).replace('"ledger"', '"ledgar"');
  await expect(read(file)).rejects.toMatchObject({ reason: "damaged" });
});
