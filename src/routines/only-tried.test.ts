import { expect, test } from "vitest";
import { FakeRun } from "../../tests/support/fake-run.ts";
import { resultsOf } from "../batch/results.ts";
import { outcomeOf } from "./outcome.ts";
import { passesOf } from "./passes.ts";

const FILL = { do: "fill", target: { role: "textbox", name: "Name" }, value: "Ada" };
const click = (name, more = {}) => ({ do: "click", target: { role: "button", name }, ...more });

test.each([
  ["not started", "is only filled in", [FILL], {}],
  ["not started", "goes on to a page that it leaves unsent", [FILL, click("Next")], {}],
  ["not started", "is a trial", [FILL, click("Go")], { trial: true }],
  ["done", "is sent by a button that announced nothing", [FILL, click("Go")], {}],
  ["done", "is looked up", [FILL, click("Search", { expect: { texts: ["Found"] }, writes: [] })], {}],
])("the results say %j of a row that %s", async (word, _, steps, more) => {
  const controls = [
    { name: "Name", value: "" },
    { name: "Next" },
    { name: "Search", onPress: ({ page }) => Object.assign(page, { text: "Found" }) },
    { name: "Go", onPress: (computer) => void computer.request() },
  ];
  const replay = { routine: { parameters: [], steps }, values: {}, repairs: false, ...more };
  const fake = new FakeRun({ url: "https://crm.example/", controls }, { replay, config: { approveAll: true } });
  expect((await fake.start().ended()).status).toBe("completed");
  const { reason } = outcomeOf(fake.run.state);
  expect(resultsOf([], [{ cells: [], status: "done", reason }]).rows[0][0]).toBe(word);
});

test("the record at which a trial ends has not failed", () => {
  const flow = { passes: [], pass: { start: 0, end: 2, record: "INV-7" } };
  expect(passesOf({ flow, committed: [], trial: true })).toEqual([]);
});
