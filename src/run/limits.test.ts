import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../tests/support/fake-run.ts";

const PAGE = { url: "https://shop.test/", controls: [{ name: "More" }, { name: "Sort" }] };
const AS_THE_COMMAND = { attended: false, limits: { steps: null, minutes: null } };
// At the default model's price, this costs one dollar.
const A_DOLLAR = { input: 1_000_000, cachedInput: 0, cacheWrite: 0, output: 0 };

function endless(fake, turn = {}) {
  const next = () => ({ calls: [actionsCall([fake.click("More")])], usage: A_DOLLAR, ...turn });
  return fake.start(...Array(20).fill(next));
}

test("a cost cap that is lowered during a task holds from the next step", async () => {
  const fake = new FakeRun(PAGE);
  fake.computer.beforePress = async () => {
    fake.settings.limits = { ...fake.settings.limits, dollars: 0.5 };
  };
  expect(await endless(fake).pending()).toMatchObject({ kind: "limit", limit: "dollars", cap: 0.5 });
  expect(fake.planner.requests).toHaveLength(1);
});

test("asking before every step, chosen during a call, holds for its next action", async () => {
  const fake = new FakeRun(PAGE);
  fake.computer.beforeAim = async () => {
    if (fake.computer.done.length) fake.settings.ask = "every";
  };
  fake.start([actionsCall([fake.click("More"), fake.click("Sort")])]);
  expect(await fake.pending()).toMatchObject({ kind: "action", proposal: { target: { name: "Sort" } } });
  expect(fake.computer.done).toEqual(["click More"]);
});

test.each([
  ["the profile's cap on cost", {}, {}, 2, "cost limit"],
  ["its own cap on cost", { limits: { ...AS_THE_COMMAND.limits, dollars: 5 } }, {}, 5, "cost limit"],
  ["the profile's cap on steps, for a model with no price", {}, { model: "unpriced" }, 3, "limit of steps"],
  ["its own cap on steps, for a model with no price", { maxTurns: 6 }, { model: "unpriced" }, 6, "limit of 6 steps"],
])("a command's run that never ends fails at %s", async (_, config, turn, requests, reason) => {
  const settings = { limits: { dollars: 2, steps: 3, minutes: 30 } };
  const fake = new FakeRun(PAGE, { settings, config: { ...AS_THE_COMMAND, ...config } });
  expect(await endless(fake, turn).ended()).toMatchObject({ resumable: true, error: expect.stringContaining(reason) });
  expect(fake.planner.requests).toHaveLength(requests);
});
