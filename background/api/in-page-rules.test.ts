import { expect, test } from "vitest";
import { uiCommands } from "../../src/protocol/ui.ts";
import { mayAsk } from "./in-page-rules.ts";

const asker = (kind, visible = true) => ({ tabId: 1, runId: "own", visible, pending: kind && { id: "need", kind } });
const answer = (approve, more) => ({ runId: "own", answer: { id: "need", approve }, ...more });

test("nothing is served about another run or tab, and so no key, setting or history", () => {
  const params = { runId: "other", tabId: 2, answer: { id: "need", approve: false } };
  expect(Object.keys(uiCommands).filter((name) => mayAsk(name, params, asker()))).toEqual([]);
});

test.each(["check", "action", "site", "limit"])(
  "a need of kind %s is granted only in view, and never for good",
  (kind) => {
    expect(mayAsk("answer", answer(true), asker(kind))).toBe(true);
    expect(mayAsk("answer", answer(true), asker(kind, false))).toBe(false);
    expect(mayAsk("answer", answer(true, { always: true }), asker(kind))).toBe(false);
    expect(mayAsk("answer", answer(false), asker(kind, false))).toBe(true);
    expect(mayAsk("resume", { runId: "own" }, asker(kind))).toBe(false);
  },
);

test("a pause is ended unseen, but not a need that has taken its place", () => {
  expect(mayAsk("answer", answer(true), asker("pause", false))).toBe(true);
  expect(mayAsk("answer", answer(true, { answer: { id: "next", approve: true } }), asker("pause", false))).toBe(false);
});

test("a task starts on the page as it is, under the user's settings", () => {
  const start = (more) => mayAsk("start", { task: "Go", tabId: 1, ...more }, asker());
  expect(start({ options: { readOnly: true, schema: {} } })).toBe(true);
  expect(start({ url: "https://example.com" })).toBe(false);
  for (const options of [{ approveAll: true }, { baseUrl: "https://example.com" }, { ask: "risky" }]) {
    expect(start({ options })).toBe(false);
    expect(mayAsk("resume", { runId: "own", options }, asker())).toBe(false);
  }
});
