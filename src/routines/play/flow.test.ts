import { expect, test } from "vitest";
import { FakeRun } from "../../../tests/support/fake-run.ts";
import { Routine } from "../../schema/routine.ts";
import { stopWhen } from "../edit-steps.ts";
import { outcomeOf } from "../outcome.ts";

const [SHOP, BOOKS] = ["https://shop.test/order", "https://books.test/new"];
const fill = (name, value, more) => ({ do: "fill", target: { role: "textbox", name }, value, ...more });
const read = (name, caption = name) => ({ do: "read", name, from: { in: "caption", caption } });
const fields = () => ["Note", "Memo"].map((name) => ({ name, value: "old" }));

function replaying(steps, page, { values = {}, ...setup } = {}) {
  const parameters = Object.keys(values).map((name) => ({ name, kind: "text", example: "" }));
  const routine = Routine.parse({
    format: "tabhand-routine",
    version: 2,
    id: "r",
    name: "R",
    start: SHOP,
    parameters,
    steps,
  });
  const fake = new FakeRun(
    { url: SHOP, controls: fields(), ...page },
    { replay: { routine, values, repairs: false }, ...setup },
  );
  fake.computer.pages.set(BOOKS, { url: BOOKS, controls: fields() });
  return fake.start();
}

const typedBy = (fake) => fake.computer.done.filter((each) => each.startsWith("type"));

test("a value that was read goes into a later step and into the results", async () => {
  const fake = replaying([read("Total"), fill("Note", "Paid {Total}")], { facts: { "Total:": "12.50" } });
  expect((await fake.ended()).text).toContain("Total: 12.50.");
  expect(typedBy(fake)).toEqual(["type Paid 12.50"]);
  expect(outcomeOf(fake.run.state)).toMatchObject({ sent: "no", extracted: [{ Total: "12.50" }] });
});

test.each([
  ["day-first", "02/03/2031", ["type 2031-03-02"]],
  ["date", "2 March 2031", ["type 2031-03-02"]],
  ["date", "02/03/2031", []],
  ["decimal comma", "1.200 €", ["type 1200"]],
  ["number", "1.200 €", []],
])("a %s such as %s is entered as a field takes it, and never guessed", async (as, Value, typed) => {
  const fake = replaying([{ ...read("Value"), as }, fill("Note", "{Value}")], { facts: { Value } });
  expect([(await fake.ended()).status, typedBy(fake)]).toEqual([typed.length ? "completed" : "failed", typed]);
});

test("a value from another site is entered only once the user has seen it", async () => {
  const settings = { sites: { "https://books.test": "allow" } };
  const fake = replaying(
    [read("Total"), { do: "open", url: BOOKS }, fill("Note", "{Total}")],
    { facts: { Total: "12.50" } },
    { settings },
  );
  expect((await fake.pending()).proposal.carried).toEqual([{ text: "12.50", from: "https://shop.test" }]);
  expect(typedBy(fake)).toEqual([]);
  await fake.answer(true);
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(typedBy(fake)).toEqual(["type 12.50"]);
  const { standing, sent } = outcomeOf(fake.run.state);
  expect([standing.steps, sent]).toEqual([[{ step: 2, site: "https://books.test", consequence: "share" }], "no"]);
});

test.each([
  ["shows a secret", { A: "hunter2-hunter2", B: "" }],
  ["names a secret", { A: "{{PASSWORD}}", B: "" }],
  ["names a secret in two pieces", { A: "{{PASS", B: "WORD}}" }],
])("nothing is typed where the page %s", async (_, facts) => {
  const secrets = [{ name: "PASSWORD", value: "hunter2-hunter2", site: "https://shop.test" }];
  const fake = replaying([read("A"), read("B"), fill("Note", "{A}{B}")], { facts }, { secrets });
  expect((await fake.ended()).error).toContain("is a secret or names one");
  expect(typedBy(fake)).toEqual([]);
  expect(JSON.stringify(fake.run.journal.entries)).not.toContain("hunter2");
});

test.each([
  ["", "type none"],
  ["x", "type some"],
])("an empty value decides between two branches: %j", async (Code, typed) => {
  const steps = [
    { do: "if", when: { value: "{Code}", is: "" } },
    fill("Note", "none"),
    { do: "else" },
    fill("Note", "some"),
    { do: "end" },
  ];
  const fake = replaying(steps, {}, { values: { Code } });
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(typedBy(fake)).toEqual([typed]);
});

test("an empty cell leaves its field as it is, or clears it", async () => {
  const fake = replaying([fill("Note", "{A}", { keepIfEmpty: true }), fill("Memo", "{A}")], {}, { values: { A: "" } });
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.computer.page.controls.map(({ value }) => value)).toEqual(["old", ""]);
});

test.each([
  [{ text: "no results" }, "failed", { status: "failed", reason: "No customer C9", sent: "no" }],
  [{ target: { role: "button", name: "Edit" }, not: true }, "done", { status: "completed", reason: "No customer C9" }],
])("a row ends with its own status and reason if %j", async (when, status, outcome) => {
  const steps = [...stopWhen(when, status, "No customer {Code}"), fill("Note", "x")];
  const fake = replaying(steps, { text: "No results for C9" }, { values: { Code: "C9" } });
  await fake.ended();
  expect(outcomeOf(fake.run.state)).toMatchObject(outcome);
  expect(typedBy(fake)).toEqual([]);
});

test("a value whose step was skipped is not entered as nothing", async () => {
  const steps = [{ do: "if", when: { value: "a", is: "b" } }, read("Total"), { do: "end" }, fill("Note", "{Total}")];
  const fake = replaying(steps, { facts: { Total: "1" } });
  expect((await fake.ended()).error).toContain('"Total" has not been read');
  expect(typedBy(fake)).toEqual([]);
});
