import { expect, test } from "vitest";
import { english } from "../../src/base/english.ts";
import { joined, msg } from "../../src/base/message.ts";
import { timelineOf } from "./timeline.ts";

const type = (text) => ({ type: "type", text });
const turn = (...actions) => ({
  type: "turn",
  turn: { text: "", final: false, calls: [{ kind: "actions", id: "call", checks: [], actions }] },
});
const acting = (action) => ({ type: "acting", step: { action }, target: { role: "textbox", name: "Name" } });
const acted = (action, outcome) => ({ type: "acted", step: { action }, outcome });
const [a, b] = [type("a"), type("b")];

function linesOf(...entries) {
  return timelineOf([{ type: "started", task: "Task", config: {} }, ...entries])
    .flatMap((item) => item.lines ?? [])
    .map((line) => (line.kind === "step" ? `${line.step.action.text} ${line.outcome}` : line.kind));
}

test("a step is one line, from its beginning to its end", () => {
  expect(linesOf(turn(a), acting(a))).toEqual(["a begun"]);
  expect(linesOf(turn(a), acting(a), acted(a, "done"), { type: "result" })).toEqual(["a done"]);
});

test("a step that was withdrawn and tried again is shown once", () => {
  expect(linesOf(turn(a), acting(a), acted(a, "withdrawn"), acting(a), acted(a, "done"))).toEqual(["a done"]);
});

test("the steps after one of unknown outcome are shown as not done", () => {
  expect(linesOf(turn(a, b), acting(a), acted(a, "unknown"), { type: "result" })).toEqual(["a unknown", "b refused"]);
});

test("a step under way when the run ends is never shown as done", () => {
  expect(linesOf(turn(a), acting(a), { type: "ended", status: "failed" })).toEqual(["a unknown"]);
});

test("an imported run has one ending, whether or not it had ended", () => {
  const endings = (...entries) =>
    timelineOf([{ type: "started", task: "Task", config: {} }, ...entries, { type: "imported" }]).flatMap(
      (item) => item.ending?.status ?? [],
    );
  expect(endings(turn(a))).toEqual(["cancelled"]);
  expect(endings({ type: "ended", status: "completed" })).toEqual(["completed"]);
});

test("a routine's conclusion keeps its code, to be worded in the user's language", () => {
  const conclusion = msg("routineStepDone");
  const ended = { type: "ended", at: 1, status: "completed", text: english(conclusion), conclusion };
  expect(timelineOf([ended]).at(-1).ending.conclusion).toEqual(conclusion);
});

const click = { type: "click", at: { x: 1, y: 1 }, button: "left", count: 1, modifiers: [] };
const check = { id: "1", message: "This page may be a scam." };
const proposal = { actions: [click], target: { role: "button", name: "Place order" } };
const asked = [turn(click), { type: "waiting", need: { kind: "check", checks: [check], proposal } }];
const answered = (approve) => ({ type: "answered", answer: { approve } });
const allLinesOf = (...entries) => timelineOf(entries).flatMap((item) => item.lines ?? []);

test.each([{ type: "result" }, { type: "restarted" }, { type: "ended", status: "cancelled" }])(
  "a declined step is named once, with its check's words, before $type",
  (next) => {
    expect(allLinesOf(...asked, answered(false), next)).toMatchObject([
      { kind: "check", check },
      { kind: "decision", approved: false },
      { kind: "step", outcome: "refused", target: { name: "Place order" } },
    ]);
  },
);

test("a check that was never answered is kept", () => {
  expect(allLinesOf(...asked, { type: "ended", status: "cancelled" })).toEqual([{ kind: "check", check }]);
});

test("a step whose approval became void is named, and the model's advice is left out", () => {
  const note = joined(msg("nothingDone"), msg("approvalVoid"));
  expect(allLinesOf(...asked, answered(true), { ...acted(click, "refused"), note }).at(-1)).toMatchObject({
    target: { name: "Place order" },
    note: { code: "remarkVoid" },
  });
});
