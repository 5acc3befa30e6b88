import { expect, test } from "vitest";
import { fakeLedger } from "../../../tests/support/fake-ledger.ts";
import { EACH, FakeList, INVOICES, REMIND } from "../../../tests/support/fake-list.ts";
import { FakeRun } from "../../../tests/support/fake-run.ts";
import { inEnglish } from "../../../tests/support/in-english.ts";
import { until } from "../../../tests/support/until.ts";
import { RowAttempt } from "../../batch/row.ts";
import { Routine } from "../../schema/routine.ts";
import { recordsLeft } from "../../state/flow.ts";
import { outcomeOf } from "../outcome.ts";

const FIVE = ["INV-1", "INV-2", "INV-3", "INV-4", "INV-5"];
const END = { do: "end" };

function routineOf(...steps) {
  const parameters = [{ name: "Month", kind: "text", example: "May" }];
  return Routine.parse({
    format: "tabhand-routine",
    version: 2,
    id: "r",
    name: "R",
    start: INVOICES,
    parameters,
    steps,
  });
}

function replaying(list, routine, more = {}, config = { approveAll: true }) {
  const fake = new FakeRun(
    { url: "https://books.test/" },
    { replay: { routine, values: {}, repairs: false, ...more }, config },
  );
  list.serve(fake.computer);
  return fake;
}

const statusesIn = (fake) => outcomeOf(fake.run.state).extracted.map((each) => each["Invoice status"]);

test.each([false, true])("each record of every page is done once, in order (the list shrinks: %s)", async (shrinks) => {
  const list = Object.assign(new FakeList(FIVE), { shrinks });
  const fake = replaying(list, routineOf(EACH, REMIND, END)).start();
  expect(await fake.ended()).toMatchObject({ status: "completed", text: expect.stringContaining("Records done: 5.") });
  expect(list.reminded).toEqual(FIVE);
});

test("the first record's approval says that it covers the others, and does", async () => {
  const list = new FakeList(FIVE);
  const fake = replaying(list, routineOf(EACH, REMIND, END), {}, {}).start();
  await fake.pending();
  expect([list.reminded, recordsLeft(fake.run.state.replay.flow)]).toEqual([[], 5]);
  await fake.answer(true);
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(list.reminded).toEqual(FIVE);
});

test("a pass reads its own row, and a stop ends that pass alone", async () => {
  const list = new FakeList(FIVE.slice(0, 3));
  const read = { do: "read", name: "Customer", from: { in: "cell", column: "Customer", record: "{Invoice}" } };
  const skip = [
    { do: "if", when: { value: "{Customer}", is: "customer of inv-2" } },
    { do: "stop", status: "done", reason: "Exempt" },
    END,
  ];
  const fake = replaying(list, routineOf(EACH, read, ...skip, REMIND, END)).start();
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(list.reminded).toEqual(["INV-1", "INV-3"]);
  expect(outcomeOf(fake.run.state).extracted[1]).toEqual({
    Invoice: "INV-2",
    Customer: "Customer of INV-2",
    "Invoice status": "done: Exempt",
  });
});

test("a refused record and namesakes fail, the others are done, and resuming repeats only the failed", async () => {
  const list = new FakeList(["INV-1", "INV-2", "INV-3", "INV-3", "INV-4"]);
  list.answer = (invoice) => (invoice === "INV-2" ? 422 : 200);
  const fake = replaying(list, routineOf(EACH, REMIND, END, { do: "open", url: "https://books.test/after" })).start();
  expect((await fake.ended()).error).toContain('2 of 4 records failed: "INV-2", "INV-3".');
  expect(statusesIn(fake)).toEqual([
    "done",
    expect.stringMatching(/^failed.*422/),
    expect.stringMatching(/ambiguous/),
    "done",
  ]);
  expect(fake.computer.done).not.toContain("navigate https://books.test/after");

  list.answer = () => 200;
  fake.run.resume(fake.run.state.config);
  expect((await fake.ended()).error).toContain('1 of 4 records failed: "INV-3".');
  expect(list.reminded).toEqual(["INV-1", "INV-2", "INV-4", "INV-2"]);
});

test("steps that don't follow the row are not repeated for each", async () => {
  const list = new FakeList(FIVE);
  const fixed = { ...REMIND, target: { role: "button", name: "Apply INV-1" } };
  expect(
    (
      await replaying(list, routineOf(EACH, fixed, END))
        .start()
        .ended()
    ).error,
  ).toContain("uses {Invoice}");
  expect(list.reminded).toEqual([]);
});

async function batchOf(list, routine) {
  const { ledger, give } = await fakeLedger();
  /** With `diesAt`, the attempt is abandoned while the server holds back its answer about that invoice. */
  async function attempt(id, diesAt) {
    const row = await ledger.next(id);
    const attempt = new RowAttempt(ledger, row, await ledger.passesOf(row));
    const fake = replaying(list, ledger.batches.get(id).routine, { batch: id, passes: attempt.passes });
    fake.run.hooks = attempt.hooks(async () => {});
    list.answer = (invoice) => (invoice === diesAt ? new Promise(() => {}) : 200);
    fake.start();
    if (diesAt) return until(() => list.reminded.includes(diesAt)).then(() => fake.run.stop());
    await fake.ended();
    return inEnglish(await attempt.close(outcomeOf(fake.run.state)));
  }
  return { ledger, attempt, give: (edited = routine) => give(edited, "Month\nMay") };
}

test("a row goes on after each crash with the records that are left, and sends none twice", async () => {
  const list = new FakeList(FIVE);
  const { ledger, attempt, give } = await batchOf(list, routineOf(EACH, REMIND, END));
  const { id } = await give();
  await attempt(id, "INV-2");
  await attempt(id, "INV-3");
  expect(await attempt(id)).toMatchObject({ status: "unknown", reason: expect.stringContaining('"INV-2", "INV-3"') });
  expect(list.reminded).toEqual(FIVE);

  await ledger.confirm(id, 0);
  expect(await attempt(id)).toMatchObject({ status: "done" });
  expect(list.reminded).toEqual(FIVE);
  expect((await give()).statuses).toEqual(["skipped"]);
});

test("sending an unknown row again repeats only its unknown records", async () => {
  const list = new FakeList(FIVE.slice(0, 3));
  const { ledger, attempt, give } = await batchOf(list, routineOf(EACH, REMIND, END));
  const { id } = await give();
  await attempt(id, "INV-2");
  await attempt(id);
  await ledger.resend(id, "unknown");
  expect(await attempt(id)).toMatchObject({ status: "done" });
  expect(list.reminded).toEqual(["INV-1", "INV-2", "INV-3", "INV-2"]);
});

test.each([
  ["the same key", EACH, ["INV-2", "INV-3"]],
  ["another loop", { ...EACH, id: "other" }, ["INV-1", "INV-2", "INV-3"]],
])("a later file's row is sent again on the user's word, with %s", async (_, each, again) => {
  const list = new FakeList(FIVE.slice(0, 3));
  const { ledger, attempt, give } = await batchOf(list, routineOf(EACH, REMIND, END));
  await attempt((await give()).id, "INV-2");
  const { id } = await give(routineOf(each, REMIND, END));
  await ledger.resend(id, [0]);
  expect(await attempt(id)).toMatchObject({ status: "done" });
  expect(list.reminded.slice(2)).toEqual(again);
});

test("passes are known through an edit, and a row waits for the user where its loop has another key", async () => {
  const list = new FakeList(FIVE.slice(0, 3));
  const { attempt, give } = await batchOf(list, routineOf(EACH, REMIND, END));
  await attempt((await give()).id, "INV-2");
  expect((await give(routineOf({ ...EACH, key: "Customer" }, REMIND, END))).statuses).toEqual(["unknown"]);
  await attempt((await give(routineOf({ do: "open", url: INVOICES }, EACH, REMIND, END))).id);
  expect(list.reminded).toEqual(["INV-1", "INV-2", "INV-3"]);
});
