import { expect, test } from "vitest";
import { actionsCall, clickAt, FakeRun, toolCall } from "../../tests/support/fake-run.ts";

const CHECKS = [{ id: "sc_1", code: "sensitive_domain", message: "A bank." }];
const OTHER_CHECKS = [{ id: "sc_2", code: "irrelevant_domain" }];
const shop = () =>
  new FakeRun({ url: "https://shop.test/", controls: [{ name: "More" }, { name: "Sort" }, { name: "Place order" }] });

const TURNS = {
  "its point is off the screen": () => [actionsCall([clickAt({ x: 5000, y: 4000 })], CHECKS)],
  "the page was resized meanwhile": (fake) => {
    fake.computer.width = 600;
    return [actionsCall([fake.click("More")], CHECKS)];
  },
  "it can't be read": () => [{ ...actionsCall([], CHECKS), problem: "There is no such action." }],
  "it names no function of ours": () => [toolCall("made_up", {}, CHECKS)],
  "it opens a blocked site": (fake) => {
    fake.settings.sites = { "https://blocked.test": "block" };
    return [toolCall("navigate", { url: "https://blocked.test/" }, CHECKS)];
  },
  "another call comes first": (fake) => [actionsCall([fake.click("More")]), actionsCall([fake.click("Sort")], CHECKS)],
  "the user speaks while it is aimed": (fake) => {
    fake.computer.beforeAim = async () => fake.run.say("Wait.", fake.run.state.config);
    return [actionsCall([fake.click("More")], CHECKS)];
  },
};

test.each(Object.keys(TURNS))("a call's check is shown before any input or capture, although %s", async (name) => {
  const fake = shop();
  fake.start(() => TURNS[name](fake), "Done.");
  expect(await fake.pending()).toMatchObject({ kind: "check", checks: CHECKS, checksOnly: true });
  expect([fake.computer.done, fake.computer.captures, fake.planner.requests.length]).toEqual([[], 1, 1]);
  await fake.answer(true);
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.entries("restarted")).toEqual([]);
});

test("the checks of several calls are one question, which approves none of their steps", async () => {
  const fake = shop();
  fake.start(
    [actionsCall([fake.click("Place order")], CHECKS), actionsCall([fake.click("Sort")], OTHER_CHECKS)],
    "Done.",
  );
  expect(await fake.answer(true)).toMatchObject({ kind: "check", checks: [...CHECKS, ...OTHER_CHECKS] });
  expect(await fake.pending()).toMatchObject({ kind: "action", proposal: { consequence: "order" } });
  expect(fake.computer.done).toEqual([]);
  await fake.answer(true);
  await fake.ended();
  expect(fake.computer.done).toEqual(["click Place order", "click Sort"]);
});

test("a check on the next step is shown with that step's consequence, and is one question", async () => {
  const fake = shop();
  fake.start([actionsCall([fake.click("Place order")], CHECKS)], "Done.");
  expect(await fake.answer(true)).toMatchObject({ kind: "check", proposal: { consequence: "order" } });
  await fake.ended();
  expect(fake.computer.done).toEqual(["click Place order"]);
});

test("a declined check drops its whole turn, and is never acknowledged", async () => {
  const fake = shop();
  fake.start([actionsCall([fake.click("More")]), actionsCall([fake.click("Sort")], CHECKS)], "Done.");
  await fake.answer(false, "Use another shop.");
  await fake.ended();
  expect(fake.computer.done).toEqual([]);
  expect(fake.planner.requests[1]).toContain("Use another shop.");
  expect(fake.planner.requests[1]).not.toContain("sc_1");
});
