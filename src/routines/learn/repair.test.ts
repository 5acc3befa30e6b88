// A model leaves out a step that the page no longer has. The clock is faked, so that the replay's patience costs no time.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeRun, toolCall } from "../../../tests/support/fake-run.ts";
import { outcomeOf } from "../outcome.ts";

const fill = (name) => ({ do: "fill", target: { role: "textbox", name }, value: "{Name}" });
const click = (name, more = {}, within?) => ({ do: "click", target: { role: "button", name, within }, ...more });
const SKIP = [toolCall("skip_step", { reason: "The form has no such control." })];

async function replay(steps, ...turns) {
  const routine = { parameters: [{ name: "Name", kind: "text", example: "Ada" }], steps };
  const page = { url: "https://crm.example/", controls: [{ name: "Name", value: "" }, { name: "Next" }] };
  const setup = { replay: { routine, values: { Name: "Bob" }, repairs: true }, config: { approveAll: true } };
  const { run, computer } = new FakeRun(page, setup).start(...turns);
  while (run.state.status === "running") await vi.advanceTimersByTimeAsync(500);
  return { ...outcomeOf(run.state), text: run.state.ending?.text, done: computer.done };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] }));
afterEach(() => void vi.useRealTimers());

test.each([fill("Fax"), click("Show more")])(
  "a dropped $do is reported, and the repaired routine lacks it",
  async (gone) => {
    const { status, text, done, repaired } = await replay([fill("Name"), gone, click("Next")], SKIP, "Left out.");
    expect([status, done]).toEqual(["completed", ["type Bob", "click Next"]]);
    expect(text).toContain("A model left out step 2");
    expect(repaired.steps).toMatchObject([fill("Name"), { do: "click", target: { name: "Next" } }]);
  },
);

test.each([
  ["a commit", click("Save", { consequence: "submit" }), [SKIP, "Left out."]],
  ["the step that picks the record", click("Edit", {}, "Example Bakery"), [SKIP, "Left out."]],
  ["a step by only saying that it is done", fill("Fax"), ["Done."]],
])("a model can't drop %s", async (_, gone, turns) => {
  expect(await replay([gone, click("Next")], ...turns)).toMatchObject({ status: "failed", step: 0, done: [] });
});
