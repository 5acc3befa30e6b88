import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../tests/support/fake-run.ts";
import { until } from "../../tests/support/until.ts";
import { summarize } from "./summary.ts";

const SAVE = { url: "/cases/7", fields: [["status", "closed"]] };

/** "Apply" makes these requests, and its words give the first stage no reason to ask. */
function cases(setup, requests = [SAVE], reply = undefined) {
  const fates = [];
  const send = (computer) => fates.push(...requests.map((request) => computer.request(request, reply)));
  const controls = [
    { name: "Apply", onPress: send },
    { name: "Show more" },
    { name: "Delete case", onPress: send },
    { name: "Delete account" },
    { name: "Delete", place: { kind: "dialog" }, onPress: send },
    { name: "Notes", value: "" },
  ];
  const fake = new FakeRun({ url: "https://desk.test/cases", controls }, setup);
  const press = (...names) => [actionsCall(names.map((name) => fake.click(name)))];
  return Object.assign(fake, { fates, press, received: fake.computer.received });
}

test("a write waits for its approval, leaves once, and its reply is told to the model", async () => {
  const fake = cases({}, [SAVE], { status: 422, body: "The status is locked." });
  fake.start(fake.press("Apply", "Show more"), "Done.");
  expect(await fake.pending()).toMatchObject({ kind: "write", proposal: { target: { name: "Apply" } } });
  expect([fake.received, fake.computer.done, fake.run.holding]).toEqual([[], ["click Apply"], true]);
  await fake.answer(true);
  await fake.ended();
  expect(fake.received).toHaveLength(1);
  expect(fake.computer.done).toEqual(["click Apply", "click Show more"]);
  expect(fake.planner.requests[1]).toMatch(/answered 422, which refuses it.*The status is locked/);
});

test.each([
  ["a decline", (fake) => fake.answer(false)],
  ["a correction", (fake) => fake.answer(false, "Leave it.")],
  ["Stop", (fake) => fake.run.stop()],
])("after %s the page's request fails", async (_, end) => {
  const fake = cases();
  await fake.start(fake.press("Apply"), "Done.").pending();
  await end(fake);
  await fake.ended();
  expect([await Promise.all(fake.fates), fake.received, fake.run.holding]).toEqual([[false], [], false]);
});

test("a page's retry of a declined write fails without another question, and the model is warned", async () => {
  const fake = cases();
  await fake.start(fake.press("Apply")).answer(false, "Leave it.");
  expect(await fake.computer.request(SAVE)).toBe(false);
  fake.planner.script("Done.", "Done.");
  await fake.ended();
  expect(fake.planner.requests.at(-1)).toContain("may show a change that was not saved");
});

test.each([
  ["takes several requests", ["Apply"], "write"],
  ["is asked about by its words", ["Delete case"], "action"],
  ["is confirmed in a dialog", ["Delete account", "Delete"], "action"],
])("a deed that %s is one question", async (_, names, kind) => {
  const fake = cases({}, [SAVE, { url: "/cases/7/labels", method: "PUT", fields: [["label", "4"]] }]);
  expect(await fake.start(fake.press(...names), "Done.").answer(true)).toMatchObject({ kind });
  await fake.ended();
  expect(fake.received).toHaveLength(2);
});

test("an approval ends with the next input, and a dialog after a deed that was sent is asked about", async () => {
  const fake = cases();
  fake.start(fake.press("Apply", "Apply", "Delete case", "Delete"), "Done.");
  const asked = [];
  for (let question = 0; question < 4; question++) asked.push((await fake.answer(true)).kind);
  await fake.ended();
  expect(asked).toEqual(["write", "write", "action", "action"]);
});

test("a kind that is allowed for the task asks no more, unless it deletes", async () => {
  const edits = cases();
  await edits.start(edits.press("Apply", "Apply", "Apply"), "Done.").answer(true, undefined, "task");
  await edits.ended();
  expect(edits.received).toHaveLength(3);

  const deletions = cases({}, [{ url: "/cases/7", method: "DELETE" }]);
  await deletions.start(deletions.press("Apply", "Apply")).answer(true, undefined, "task");
  expect(await deletions.pending()).toMatchObject({ kind: "write", proposal: { consequence: "delete" } });
});

test("a page that saves as it is typed in asks once", async () => {
  const fake = cases();
  const type = (text) => [actionsCall([fake.click("Notes"), { type: "type", text }])];
  const saved = (text) => () => fake.computer.request({ url: "/cases/7", fields: [["notes", text]] }).then(() => []);
  fake.start(type("First"), saved("First"), type("Second"), saved("Second"), "Done.", "Done.");
  expect(await fake.answer(true)).toMatchObject({ kind: "write" });
  await fake.ended();
  expect(fake.received).toHaveLength(2);
});

test("a write that is held while the model thinks is asked about at once", async () => {
  const fake = cases({}, []);
  fake.start(fake.press("Apply"));
  await until(() => fake.planner.requests.length === 2);
  const fate = fake.computer.request(SAVE);
  await fake.answer(true);
  expect(await fate).toBe(true);
  await until(() => fake.planner.requests.length === 3);
  expect(fake.planner.requests[2]).toContain("The server answered 200");
});

test("a request that goes with its page takes its question along", async () => {
  const fake = cases({}, []);
  fake.start(fake.press("Apply"));
  await until(() => fake.planner.requests.length === 2);
  const page = new AbortController();
  const fate = fake.computer.request(SAVE, undefined, page.signal);
  await fake.pending();
  page.abort();
  fake.planner.script("Done.");
  await fake.ended();
  expect(await fate).toBe(false);
  expect(fake.planner.requests.at(-1)).toContain("was never sent");
});

test("a write that could not be held pauses the run", async () => {
  const fake = cases({}, []);
  fake.start(fake.press("Apply"));
  await until(() => fake.planner.requests.length === 2);
  const request = { ...SAVE, id: "1", method: "POST", via: "script", cause: "step", page: "https://desk.test/" };
  fake.computer.runHooks.requests.onSent({ ...request, url: "https://desk.test/cases/7" }, "page");
  expect(await fake.answer(true)).toMatchObject({ kind: "unheld", write: { url: "https://desk.test/cases/7" } });
  fake.planner.script("Done.");
  expect(await fake.ended()).toMatchObject({ status: "completed" });
});

test.each([
  ["--yes", { config: { approveAll: true } }, 1],
  ["a trusted site", { settings: { sites: { "https://desk.test": "trust" } } }, 1],
  ["a run that may only look", { config: { approveAll: true, refusesWrites: true } }, 0],
])("under %s nothing is asked", async (_, setup, sent) => {
  const fake = cases(setup);
  await fake.start(fake.press("Apply"), "Done.", "Done.").ended();
  expect(fake.received).toHaveLength(sent);
});

test("an answer that crosses a refusal on its way is sent back to the model", async () => {
  const fake = cases({ config: { approveAll: true } }, []);
  const claim = () => fake.computer.request(SAVE, { status: 409 }).then(() => "It is closed.");
  expect(await fake.start(fake.press("Apply"), claim, "It was refused.").ended()).toMatchObject({
    text: "It was refused.",
  });
});

test("a new conversation is told that a declined write was not saved, although its click was done", async () => {
  const fake = cases();
  await fake.start(fake.press("Apply")).answer(false);
  await fake.ended();
  const summary = summarize(fake.run.journal);
  expect(summary).toMatch(/declined the page's request POST .*cases\/7.*never sent/);
  expect(summary).not.toContain("declined your next step");
});
