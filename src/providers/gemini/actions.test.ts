import { expect, test } from "vitest";
import { inEnglish } from "../../../tests/support/in-english.ts";
import { readPredefinedCall } from "./actions.ts";

const read = (name, args) => readPredefinedCall(name, args, { width: 1280, height: 800 });
const click = (x, y) => ({ type: "click", at: { x, y }, button: "left", count: 1, modifiers: [] });
const press = (...keys) => ({ type: "keypress", keys });
const scroll = (at, x, y) => ({ type: "scroll", at, by: { x, y }, modifiers: [] });
const type = (text) => ({ type: "type", text });
const DRAG = { type: "drag", path: [0, 1].map((n) => ({ x: 640 * n, y: 400 * n })), modifiers: [] };

test.each([
  ["click", { x: 999, y: 1 }, [click(1278, 0)]],
  ["click_at", { x: 1000, y: 1000 }, [click(1278, 799)]],
  ["type", { text: "a\nb", press_enter: true }, [type("a"), press("Enter"), type("b"), press("Enter")]],
  ["type", { text: "once\n", press_enter: true }, [type("once"), press("Enter")]],
  ["type_text_at", { x: 0, y: 0, text: "a" }, [click(0, 0), press("Control", "a"), type("a"), press("Enter")]],
  [
    "type_text_at",
    { x: 0, y: 0, text: "", press_enter: false },
    [click(0, 0), press("Control", "a"), press("Backspace")],
  ],
  ["key_combination", { keys: "Control+A" }, [press("Control", "a")]],
  ["hotkey", { keys: ["ctrl", "Tab", "Enter"] }, [press("Control", "Tab"), press("Control", "Enter")]],
  ["scroll", { x: 0, y: 0, direction: "up" }, [scroll({ x: 0, y: 0 }, 0, -300)]],
  ["scroll", { x: 0, y: 0, direction: "left", magnitude: 500 }, [scroll({ x: 0, y: 0 }, -640, 0)]],
  ["scroll_document", { direction: "down" }, [scroll({ x: 640, y: 400 }, 0, 640)]],
  ["drag_and_drop", { start_x: 0, start_y: 0, end_x: 500, end_y: 500 }, [DRAG]],
  ["drag_and_drop", { x: 0, y: 0, destination_x: 500, destination_y: 500 }, [DRAG]],
  ["wait", {}, [{ type: "wait", seconds: 1 }]],
])("%s %j", (name, args, actions) => {
  expect(read(name, args)).toEqual({ actions });
});

test.each([
  ["click", { x: 1280, y: 5 }, "0 to 999"],
  ["click", { x: "5", y: 5 }, "not valid"],
  ["press_key", { key: "Hello" }, "no key"],
  ["wait", { seconds: 86_400 }, "not valid"],
])("%s %j does nothing, and says why", (name, args, problem) => {
  expect(inEnglish(read(name, args))).toEqual({
    actions: [{ type: "screenshot" }],
    problem: expect.stringContaining(problem),
  });
});

test("other names are no actions", () => {
  expect([read("navigate", {}), read("constructor", {})]).toEqual([undefined, undefined]);
});
