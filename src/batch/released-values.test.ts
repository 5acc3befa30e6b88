import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fakeLedger } from "../../tests/support/fake-ledger.ts";
import { routineWith } from "../../tests/support/sheet-files.ts";
import { fieldsOf, unsaltedScheme } from "../schema/key-scheme.ts";

// Version 0.1.0 itself read these files, and gave their rows these values and keys. Never regenerate the file.
const RELEASED = JSON.parse(readFileSync("tests/fixtures/row-keys-0.1.0.json", "utf8"));

async function ledgerWith(routine, sent, knowsScheme = true) {
  const profile = await fakeLedger();
  const schemes = knowsScheme ? [unsaltedScheme(routine.id, fieldsOf(routine))] : [];
  const entries = sent.map(({ key }) => [key, { state: "done", stamp: key, at: 0 }]);
  await profile.ledger.add(routine.id, schemes, entries);
  return profile;
}

test.each(RELEASED)(
  "the first release's rows stay done in a file with $about",
  async ({ parameters, csv, xlsx, sent }) => {
    const routine = routineWith(parameters);
    // An imported ledger may lack the scheme of its keys.
    for (const knowsScheme of [true, false]) {
      const { give } = await ledgerWith(routine, sent, knowsScheme);
      const { rows, unmatched } = await give(routine, csv ?? Buffer.from(xlsx, "base64"), {}, { hiddenRows: true });
      const skipped = rows.filter(({ status }) => status === "skipped").map(({ number }) => number);
      expect([skipped, unmatched]).toEqual([sent.map(({ number }) => number), undefined]);
    }
  },
);

test("a row that the first release would have read as 1200 too is not taken for its 1.2", async () => {
  const { parameters, csv, sent } = RELEASED.find(({ about }) => about.includes("entered as 1.2"));
  const routine = routineWith(parameters);
  const { give } = await ledgerWith(routine, sent);
  const { statuses } = await give(routine, `${csv}Wire,"2,5",1\n`);
  expect(statuses).toEqual(["not started", "skipped", "not started"]);
});
