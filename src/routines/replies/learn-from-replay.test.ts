import { expect, test } from "vitest";
import { withLearnedFrom } from "./learn-from-replay.ts";

const click = (name, more = {}) => ({ do: "click", target: { role: "button", name }, ...more });
const REPLAYED = { name: "Add", start: "https://crm.example/", steps: [click("Save", { id: "s1" })] };
const LEARNED = { 0: { writes: [{ request: "POST /records", status: 302 }] } };

test("a saved routine learns what its batch learned, also under another name and without ids", () => {
  const saved = { ...REPLAYED, name: "Add a record", steps: [click("Save")] };
  expect(withLearnedFrom(REPLAYED, LEARNED, saved)).toMatchObject({ name: "Add a record", steps: [LEARNED[0]] });
});

test.each([{ steps: [click("Delete", { id: "s1" })] }, { start: "https://other.example/" }])(
  "one that was edited meanwhile stays as it is: %j",
  (edit) => expect(withLearnedFrom(REPLAYED, LEARNED, { ...REPLAYED, ...edit })).toEqual({ ...REPLAYED, ...edit }),
);
