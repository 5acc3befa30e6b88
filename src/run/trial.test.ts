import { expect, test } from "vitest";
import { FakeRun } from "../../tests/support/fake-run.ts";

const SITE = "https://crm.example";
const FILL = { do: "fill", target: { role: "textbox", name: "Name" }, value: "{Name}" };
const LEAVES = "navigate about:blank";
const KNOWN = { writes: [{ request: "POST /records", status: 200 }] };
const click = (name, more = {}) => ({ do: "click", target: { role: "button", name }, ...more });
const post = (computer) => void computer.request({ fields: [["name", "Bob"]] });

/** A trial under the settings that allow the most, on a form whose button posts it. */
async function trial(button, steps, onPress = post) {
  const controls = [{ name: "Name", value: "" }, { name: button, onPress }, { name: "Next" }];
  const routine = { name: "Add", parameters: [{ name: "Name", kind: "text", example: "Ada" }], steps };
  const replay = { routine, values: { Name: "Bob" }, repairs: false, trial: true };
  const setup = { replay, config: { approveAll: true }, settings: { sites: { "crm.example": "trust" } } };
  const fake = new FakeRun({ url: `${SITE}/new`, controls }, setup).start();
  const ending = await fake.ended();
  expect(fake.computer.received).toEqual([]);
  return { ...ending, done: fake.computer.done, writes: fake.run.state.writes.all };
}

test.each(["Go", "Submit"])("a trial refuses the write of %s, shows it, and goes no further", async (button) => {
  const { status, text, withheld, done, writes } = await trial(button, [FILL, click(button, KNOWN), click("Next")]);
  expect([status, text]).toEqual(["completed", expect.stringMatching(/step 2.*Nothing was sent/)]);
  expect(withheld).toMatchObject({ step: 1, writes: [{ method: "POST", url: `${SITE}/records` }] });
  expect(withheld.proposal.values).toMatchObject([{ value: "Bob" }]);
  expect(done).toEqual(["type Bob", `click ${button}`, LEAVES]);
  expect(writes).toMatchObject([{ status: "refused" }]);
});

test.each([
  ["a payment", "Pay now", KNOWN],
  ["a button whose request is not known", "Submit", {}],
  ["a commit for which the first run saw no request", "Go", { consequence: "submit", writes: [] }],
])("a trial does not press %s", async (_, button, known) => {
  const { withheld, done } = await trial(button, [FILL, click(button, known)]);
  expect(withheld).toMatchObject({ step: 1, writes: [], proposal: { target: { name: button } } });
  expect(done).toEqual(["type Bob", LEAVES]);
});

test("a trial of a routine that sends nothing runs to its end", async () => {
  const { status, withheld, done } = await trial("Go", [FILL, click("Next")]);
  expect([status, withheld, done]).toEqual(["completed", undefined, ["type Bob", "click Next", LEAVES]]);
});

test("a trial ends although its page tries the write again and again", async () => {
  const retry = (computer) => {
    const { words } = computer.queries;
    computer.queries.words = () => {
      post(computer);
      return words();
    };
  };
  const { withheld } = await trial("Go", [FILL, click("Go", KNOWN)], retry);
  expect(withheld).toMatchObject({ step: 1, writes: [{ method: "POST" }] });
});
