import "fake-indexeddb/auto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openDatabase } from "../store/database.ts";
import { keysOf } from "./identity.ts";
import { Ledger } from "./ledger.ts";
import { RowAttempt } from "./row.ts";

const database = await openDatabase();
const DONE = { status: "completed", sent: "yes", extracted: [] };
const failure = (sent) => ({ status: "failed", sent, reason: "It broke.", extracted: [] });

/** Batches of one new routine. */
function setUp() {
  const ledger = new Ledger(database);
  const routine = { id: crypto.randomUUID() };
  async function batchOf(letters) {
    const values = [...letters].map((letter) => [letter]);
    const keys = await keysOf(values);
    const id = await ledger.create({ routine, file: "rows.csv", headers: ["Letter"], total: values.length });
    await ledger.addRows(
      id,
      values.map((cells, at) => ({ number: at + 2, cells, values: cells, key: keys[at], status: "not started" })),
    );
    return id;
  }
  /** Without an outcome, the browser dies after the commit. */
  async function enter(id, outcome?, halt?) {
    const attempt = new RowAttempt(ledger, await ledger.next(id));
    await attempt.hooks(async () => {}).before();
    if (outcome) await attempt.close(outcome, halt);
  }
  const statuses = async (id) => (await ledger.rows(id, 0, 100)).map(({ status }) => status);
  return { ledger, batchOf, enter, statuses };
}

test("a row is unknown from its claim until its success, also in a re-sorted and longer file", async () => {
  const { batchOf, enter, statuses } = setUp();
  const first = await batchOf("abca");
  await enter(first, DONE);
  await enter(first);
  expect(await statuses(first)).toEqual(["done", "unknown", "not started", "not started"]);
  expect(await statuses(await batchOf("dbaac"))).toEqual([
    "not started",
    "unknown",
    "skipped",
    "not started",
    "not started",
  ]);
  expect(await setUp().statuses(await setUp().batchOf("a"))).toEqual(["not started"]);
});

test("a row that the page refused is free again, and one without a sign of success is not", async () => {
  const { batchOf, enter, statuses } = setUp();
  const id = await batchOf("abc");
  await enter(id, failure("no"));
  await enter(id, failure("unknown"));
  await enter(id, failure("no"), { cause: "login" });
  expect(await statuses(id)).toEqual(["failed", "unknown", "not started"]);
  expect(await statuses(await batchOf("abc"))).toEqual(["not started", "unknown", "not started"]);
});

test("a row that was sent before it could be claimed is unknown, and keeps its reason in a later batch", async () => {
  const { ledger, batchOf } = setUp();
  await new RowAttempt(ledger, await ledger.next(await batchOf("a"))).close(failure("unknown"));
  const [row] = await ledger.rows(await batchOf("a"), 0, 1);
  expect(row.status).toBe("unknown");
  expect(JSON.stringify(row.reason)).toContain("It broke.");
});

test("a row with several commits is claimed once, and one with none is a look-up that runs again", async () => {
  const { ledger, batchOf, statuses } = setUp();
  const id = await batchOf("ab");
  const attempt = new RowAttempt(ledger, await ledger.next(id));
  const hooks = attempt.hooks(async () => {});
  await hooks.before();
  await hooks.before();
  await attempt.close({ ...DONE, extracted: [{ Price: "5" }] });
  await new RowAttempt(ledger, await ledger.next(id)).close({ ...DONE, sent: "no" });
  expect(await statuses(id)).toEqual(["done", "done"]);
  const again = await batchOf("ab");
  expect(await statuses(again)).toEqual(["skipped", "not started"]);
  expect((await ledger.rows(again, 0, 1))[0].extracted).toEqual([{ Price: "5" }]);
});

test("of two batches that claim a row at once, one gets it", async () => {
  const { ledger, batchOf } = setUp();
  const ids = [await batchOf("a"), await batchOf("a")];
  const claims = await Promise.all(ids.map((id) => ledger.claim(id, 0)));
  expect(claims.filter(Boolean)).toHaveLength(1);
  expect(await ledger.next(ids[1])).toBeUndefined();
});

test("the user's word to send again holds once, and only for the entry that they saw", async () => {
  const { ledger, batchOf, enter, statuses } = setUp();
  const first = await batchOf("a");
  await enter(first);
  const second = await batchOf("a");
  for (const id of [first, second]) await ledger.resend(id, "unknown");
  await enter(first);
  expect([await ledger.next(first), await ledger.next(second)]).toEqual([undefined, undefined]);

  await ledger.resend(second, [0]);
  await ledger.confirm(first, 0);
  expect(await ledger.next(second)).toBeUndefined();
  expect(await statuses(second)).toEqual(["skipped"]);
});

test("a done row that is sent again and refused is still done, and a deleted batch still known", async () => {
  const { ledger, batchOf, enter, statuses } = setUp();
  const id = await batchOf("a");
  await enter(id, DONE);
  await ledger.resend(id, "done");
  await enter(id, failure("no"));
  await ledger.remove(id);
  expect(await statuses(await batchOf("a"))).toEqual(["skipped"]);
});

test("through any crashes and shuffles, no row arrives more often than the file has it, and none is lost", async () => {
  const file = [..."aaabbc"];
  const fate = fc.constantFrom("done", "dies before sending", "dies after sending", "refused");
  const sitting = fc.tuple(fc.shuffledSubarray(file, { minLength: 1 }), fc.array(fate, { maxLength: 4 }));
  const property = fc.asyncProperty(fc.array(sitting, { maxLength: 4 }), async (sittings) => {
    const { ledger, batchOf, enter } = setUp();
    const arrived = [];
    let id = "";
    for (const [letters, fates] of [...sittings, [file, file.map(() => "done")]]) {
      id = await batchOf(letters);
      for (const fate of fates) {
        const row = await ledger.next(id);
        if (row) await enter(id, { done: DONE, refused: failure("no") }[fate]);
        if (row && (fate === "done" || fate === "dies after sending")) arrived.push(row.values[0]);
      }
    }
    const rows = await ledger.rows(id, 0, 100);
    for (const letter of "abc") {
      const own = rows.filter(({ values }) => values[0] === letter);
      const count = arrived.filter((each) => each === letter).length;
      expect(count).toBeLessThanOrEqual(own.length);
      expect(count).toBeGreaterThanOrEqual(own.filter(({ status }) => status !== "unknown").length);
    }
    expect(ledger.batches.get(id).counts.unknown).toBe(rows.filter(({ status }) => status === "unknown").length);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
}, 30_000);
