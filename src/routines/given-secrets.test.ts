import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../tests/support/fake-run.ts";
import { GivenSecrets, splitSecrets } from "../gate/secrets/given-secrets.ts";
import { isConcealed } from "../gate/secrets/in-routines.ts";
import { learn } from "./learn/learn.ts";
import { valuesFor } from "./values.ts";

const [HOME, PASSWORD, CARD] = ["https://shop.test/", 'Tr0ub4dor "horse"', "4242 4242 4242 4242"];
const LEARNED = crypto.randomUUID();
const fill = (name, label = name) => ({ do: "fill", target: { role: "textbox", name: label }, value: `{${name}}` });
const type = (text) => ({ type: "type", text });
const routineOf = (parameters, steps = parameters.map(({ name }) => fill(name)), id = "by-hand") => ({
  format: "tabhand-routine",
  version: 1,
  id,
  name: "Order",
  start: HOME,
  parameters: parameters.map((each) => ({ kind: "text", ...each })),
  steps,
});

function replaying(routine, values, fields, { repairs = false } = {}) {
  const { logged, secrets } = splitSecrets({ routine, values, repairs });
  const controls = fields.map((name) => ({ name, value: "" }));
  const fake = new FakeRun({ url: HOME, controls }, { replay: logged, config: { approveAll: true } });
  fake.run.given = new GivenSecrets(secrets);
  return fake;
}
const logOf = (fake) => JSON.stringify(fake.run.journal.entries);

test.each([
  ["learned without an example", routineOf([{ name: "Word" }], undefined, LEARNED), true],
  ["the only one without an example", routineOf([{ name: "Word" }, { name: "User", example: "ada" }]), true],
  ["named as a password", routineOf([{ name: "Wachtwoord", example: "changeme" }]), true],
  ["for a field named as a card's code", routineOf([{ name: "C", example: "1" }], [fill("C", "CVC")]), true],
  ["marked in the file", routineOf([{ name: "Word", example: "", concealed: true }]), true],
  ["in a hand-written file without examples", routineOf([{ name: "Company" }, { name: "Town" }]), false],
  ["marked as plain", routineOf([{ name: "Expiry", concealed: false }], undefined, LEARNED), false],
])("a parameter that is %s", (_, routine, concealed) => {
  expect(isConcealed(routine, routine.parameters[0])).toBe(concealed);
});

test("a password and a card number reach their fields, and not the log", async () => {
  const routine = routineOf([
    { name: "User", example: "" },
    { name: "Password", example: "example-password" },
    { name: "Reference", example: "" },
  ]);
  const fake = replaying(routine, { User: "ada", Password: PASSWORD, Reference: CARD }, [
    "User",
    "Password",
    "Reference",
  ]);
  expect(await fake.start().ended()).toMatchObject({ status: "completed" });
  expect(fake.computer.done.slice(1)).toEqual(["type ada", `type ${PASSWORD}`, `type ${CARD}`]);
  expect(logOf(fake)).not.toMatch(/Tr0ub4dor|4242 4242|example-password/);
  expect(logOf(fake)).toContain('"ada"');
});

test("a repairing model gets placeholders, and can type one only on the routine's site", async () => {
  const steps = [fill("Password"), { do: "improvise", instruction: "Enter {Password} again" }];
  const fake = replaying(routineOf([{ name: "Password" }], steps), { Password: PASSWORD }, ["Password"], {
    repairs: true,
  });
  const typing = () => [actionsCall([fake.click("Password"), type("{{given_Password}}")])];
  const elsewhere = () => {
    fake.computer.show({ url: "https://other.test/", controls: [{ name: "Password", value: "" }] });
    return typing();
  };
  await fake.start(typing, elsewhere, "Done.").ended();
  expect(fake.planner.requests[0]).toContain("{{given_Password}}");
  expect(fake.planner.requests.join()).not.toContain("Tr0ub4dor");
  expect(fake.computer.done.filter((each) => each.startsWith("type"))).toEqual([
    `type ${PASSWORD}`,
    `type ${PASSWORD}`,
  ]);
  expect(fake.planner.requests.at(-1)).toContain("typed only on the routine's own sites");
});

test("a value that turns out to fill a password field is a secret before it is typed", async () => {
  const fake = replaying(routineOf([{ name: "Word", example: "" }]), { Word: "Tr0ub4dor" }, ["Word"]);
  const { find } = fake.computer.queries;
  fake.computer.queries.find = async (...args) => {
    const result = await find(...args);
    return { ...result, found: { ...result.found, concealed: true } };
  };
  expect(await fake.start().ended()).toMatchObject({ status: "completed" });
  expect(fake.computer.done).toContain("type Tr0ub4dor");
  expect(logOf(fake)).not.toContain("Tr0ub4dor");
  expect(fake.entries("started")[0].replay.routine.parameters[0].concealed).toBe(true);
});

test("a replay that has lost its password says so, types nothing, and goes on once it is given", async () => {
  const fake = replaying(routineOf([{ name: "Password" }]), { Password: PASSWORD }, ["Password"]);
  fake.run.given = new GivenSecrets();
  expect((await fake.start().ended()).error).toContain('"Password" is a secret, and was forgotten');
  expect(fake.computer.page.controls[0].value).toBe("");
  fake.run.given.restore({ given_Password: PASSWORD });
  fake.run.resume(fake.run.state.config);
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.computer.page.controls[0].value).toBe(PASSWORD);
});

test("an error quotes no secret, and a hidden value from a file of results is not entered", () => {
  const routine = routineOf([{ name: "Reference", kind: "number" }]);
  expect(() => valuesFor(routine, { Reference: CARD })).toThrow('not "[hidden]"');
  expect(() => valuesFor(routine, { Reference: "[hidden]" })).toThrow("Give its value again");
});

test.each([
  ["generic", "Password", "hunter2correct", undefined],
  ["generic", "Word", "hunter2correct", undefined],
  ["textbox", "Password", "hunter2correct", undefined],
  ["textbox", "Reference", CARD, undefined],
  ["textbox", "Town", "Utrecht", "Utrecht"],
])("without a mark, what was typed in the %s %j is kept only if it is plain", (role, name, text, example) => {
  const step = { action: type(text) };
  const routine = learn([
    { type: "started", task: `Enter ${text}`, url: HOME, config: {} },
    { type: "acting", step, target: { role, name } },
    { type: "acted", step, outcome: "done" },
    { type: "ended", status: "completed" },
  ]);
  expect(routine.steps).toMatchObject([{ do: "fill", value: `{${name}}` }]);
  expect(routine.parameters[0].example).toBe(example);
  expect(JSON.stringify(routine).includes(text)).toBe(!!example);
});
