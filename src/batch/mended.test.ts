import { expect, test } from "vitest";
import { routineOf } from "../../tests/support/fake-ledger.ts";
import { fillIn } from "../routines/values.ts";
import { changesOnStart, mendedFor } from "./mended.ts";

const form = (fields) => routineOf(Object.entries(fields));
const standing = { sites: ["https://crm.example"], steps: [{ step: 1 }], writes: ["submit POST /members"] };
const BATCH = { routine: form({ Name: "{Name}", City: "{City}" }), standing };
const edited = (batch, fields, renamed?) => ({ ...batch, mended: mendedFor(batch, form(fields), renamed) });

/** What the row of Ada in Porto enters once the batch is started again. */
function entered(batch) {
  const { parameters, steps } = changesOnStart(batch).routine;
  const values = Object.fromEntries(parameters.map(({ name }, at) => [name, ["Ada", "Porto"][at]]));
  return Object.fromEntries(steps.map(({ target, value }) => [target.name, fillIn(value, values)]));
}

test("rows keep their values through renames, reordering and dropped steps", () => {
  const once = edited(BATCH, { Town: "{Town}", "Full name": "{Name}" }, { City: "Town" });
  expect(entered(once)).toEqual({ Town: "Porto", "Full name": "Ada" });
  expect(entered(edited(once, { Town: "{Name}" }, { Town: "Name" }))).toEqual({ Town: "Porto" });
});

test("a mended routine is approved anew, and an unchanged one is not", () => {
  const changes = changesOnStart(edited(BATCH, { "Full name": "{Name}", City: "{City}" }));
  expect(changes.standing).toEqual({ sites: standing.sites, steps: [] });
  expect(changesOnStart(edited(BATCH, { Name: "{Name}", City: "{City}" }))).toEqual({});
});

test("rows that lack a new parameter don't start, until the routine does without it again", () => {
  const longer = edited(BATCH, { Name: "{Name}", City: "{City}", Phone: "{Phone}" });
  expect(() => changesOnStart(longer)).toThrow('The routine now needs "Phone"');
  expect(entered(edited(longer, { Name: "{Name}" }))).toEqual({ Name: "Ada" });
});
