import { expect, test } from "vitest";
import { fakeLedger, routineOf } from "../../tests/support/fake-ledger.ts";
import { csvOf, members } from "../../tests/support/members.ts";
import { openReleasedProfile } from "../../tests/support/released-profile.ts";
import { exportArchive } from "../store/archive/export.ts";
import { importArchive } from "../store/archive/import.ts";
import { readArchive } from "../store/archive/read.ts";
import { keysOf } from "./identity.ts";

const [NAME, PLAN, NOTE] = ["Name", "Plan", "Note"].map((name) => [name, `{${name}}`]);
const ROUTINE = routineOf([NAME, PLAN]);
const SENT = "Name,Plan\nAda,Basic\nBob,Plus\n";
const LONGER = `${SENT}Cy,Plus\n`;
const KNOWN = { statuses: ["skipped", "skipped", "not started"], unmatched: undefined };

const EDITS = [
  ["left alone", [NAME, PLAN], LONGER],
  ["renamed", [["Name", "{Who}"], PLAN], LONGER.replace("Name", "Who")],
  ["reordered", [PLAN, NAME], LONGER],
  ["added", [NOTE, NAME, PLAN], "Name,Plan,Note\nAda,Basic,a\nBob,Plus,b\nCy,Plus,c\n"],
  ["removed", [NAME], LONGER],
  ["fixed in its step", [NAME, ["Plan", "Basic"]], LONGER],
  ["fixed for the batch", [NAME, PLAN], LONGER, { Plan: "Basic" }],
];

test.each(EDITS)("rows stay known when a parameter is %s, and when that is undone", async (_, steps, csv, set?) => {
  const { give, enter } = await fakeLedger();
  await enter(ROUTINE, SENT);
  expect(await give(routineOf(steps), csv, set)).toMatchObject(KNOWN);
  await enter(routineOf(steps), csv, set);
  const back = await give(ROUTINE, LONGER);
  expect(back.unmatched ? "asks" : back.statuses[2]).toBe(/added|batch/.test(_) ? "asks" : "skipped");
});

test.each(EDITS)("the first release's keys are found when a parameter is %s", async (_, steps, csv, set?) => {
  const { ledger, give } = await fakeLedger();
  const keys = await keysOf([
    ["Ada", "Basic"],
    ["Bob", "Plus"],
  ]);
  await ledger.add(
    "members",
    [],
    keys.map((key) => [key, { state: "done", stamp: key, at: 0 }]),
  );
  expect(await give(routineOf(steps), csv, set)).toMatchObject(KNOWN);
});

test("the first release's keys are found as they were spelled", async () => {
  const { ledger, give } = await fakeLedger();
  const keys = await keysOf([
    ["a", "12.50"],
    ["a", "12.5"],
  ]);
  await ledger.add(
    "members",
    [],
    keys.map((key) => [key, { state: "done", stamp: key, at: 0 }]),
  );
  const routine = routineOf([NAME, PLAN], { Plan: "number" });
  expect(await give(routine, "Name;Plan\na;12.50\na;12.5\na;3.0\n")).toMatchObject(KNOWN);
});

test("the released profile knows its rows after its routine is edited and its batch deleted", async () => {
  const { database, ledger, give } = await fakeLedger(await openReleasedProfile());
  const [{ id, routine }] = await database.getAll("batches");
  await ledger.remove(id);
  const edited = { ...routine, parameters: routine.parameters.slice(0, 3).toReversed() };
  expect(await give(edited, csvOf(members(4)))).toMatchObject({
    statuses: ["skipped", "skipped", "unknown", "not started"],
    unmatched: undefined,
  });
});

test("a reordered routine doesn't take a row for its mirror image", async () => {
  const { give, enter } = await fakeLedger();
  await enter(ROUTINE, "Name,Plan\na,b\n");
  expect((await give(routineOf([PLAN, NAME]), "Name,Plan\nb,a\n")).statuses).toEqual(["not started"]);
});

test("another value for all rows makes new rows", async () => {
  const { give, enter } = await fakeLedger();
  await enter(ROUTINE, "Name\nAda\n", { Plan: "May" });
  expect(await give(ROUTINE, "Name\nAda\n", { Plan: "June" })).toMatchObject({
    statuses: ["not started"],
    unmatched: undefined,
  });
});

test.each([
  ["is gone with its column", [NAME], "Name\nAda\nBob\n"],
  ["is fixed, and its column is gone", [NAME, ["Plan", "Basic"]], "Name\nAda\nBob\n"],
  ["is added, and alone tells two rows apart", [NAME, PLAN, NOTE], "Name,Plan,Note\nAda,Basic,a\nAda,Basic,b\n"],
])("the user is asked when a parameter %s", async (_, steps, csv) => {
  const { ledger, give, enter } = await fakeLedger();
  await enter(ROUTINE, SENT);
  const { id, unmatched } = await give(routineOf(steps), csv);
  expect(unmatched).toBe(2);
  await ledger.acceptUnmatched(id);
  expect(await ledger.findUnmatched(id)).toBeUndefined();
});

test("a waiting batch asks once an edited routine has sent rows", async () => {
  const { ledger, give, enter } = await fakeLedger();
  const { id } = await give(ROUTINE, SENT);
  await enter(routineOf([NAME]), SENT);
  expect(await ledger.findUnmatched(id)).toMatchObject({ count: 2 });
});

test.each([
  ["no secret", "Plan", "Basic", false],
  ["a password", "Password", "hunter2", true],
  ["a card number", "Plan", "4242424242424242", true],
  ["what turns out to be a password", "Word", "hunter2", true],
])("an export of rows with %s has their salt only if nothing can be guessed", async (_, name, value, secret) => {
  const [routine, csv] = [routineOf([NAME, [name, `{${name}}`]]), `Name,${name}\nAda,${value}\n`];
  const first = await fakeLedger();
  const id = await first.enter(routine, csv);
  if (name === "Word") await first.ledger.conceal(id, routine);
  expect((await first.give(routine, csv)).statuses).toEqual(["skipped"]);
  const text = await new Response(exportArchive(first.database)).text();
  const [{ salt }] = (await first.ledger.outline("members")).schemes;
  expect(text.includes(salt)).toBe(!secret);
  expect(text).not.toContain((await keysOf([["Ada", value]]))[0].slice(0, 20));

  const second = await fakeLedger();
  await importArchive(second.database, await readArchive(new Blob([text])), []);
  expect(await second.give(routine, csv)).toMatchObject(
    secret ? { unmatched: 1 } : { statuses: ["skipped"], unmatched: undefined },
  );
});
