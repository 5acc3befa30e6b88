import { expect, test } from "vitest";
import { inEnglish } from "../../../tests/support/in-english.ts";
import { explain } from "../shared/openai-errors.ts";
import { readTurn } from "./output.ts";

const call = (...actions) => ({ type: "computer_call", id: "cu_1", call_id: "call_1", actions });
const message = (text, phase) => ({ type: "message", phase, content: [{ type: "output_text", text }] });
const config = { provider: "openai", model: "model" };
const read = (...output) => readTurn({ output }, config);
const at = { x: 1, y: 2 };

test.for([
  [{ type: "click", ...at, button: "wheel", keys: ["SHIFT"] }, [{ button: "middle", count: 1, modifiers: ["Shift"] }]],
  [{ type: "double_click", ...at }, [{ type: "click", at, count: 2 }]],
  [{ type: "scroll", ...at, scroll_y: 30 }, [{ by: { x: 0, y: 30 } }]],
  [{ type: "drag", path: [[1, 2], at] }, [{ path: [at, at] }]],
  [{ type: "keypress", keys: ["CTRL+A"] }, [{ keys: ["Control", "a"] }]],
  [{ type: "keypress", keys: ["TAB", "ENTER"] }, [{ keys: ["Tab"] }, { keys: ["Enter"] }]],
  [{ type: "type", text: "a\r\nb" }, [{ text: "a" }, { keys: ["Enter"] }, { text: "b" }]],
])("reads %j", ([wire, actions]) => {
  expect(read(call(wire)).calls).toMatchObject([{ id: "call_1", actions }]);
});

test.for([{ type: "teleport" }, { type: "keypress", keys: ["FROBNICATE"] }, { type: "click", x: "1" }, null])(
  "a call that holds %j is a problem as a whole",
  (wire) => {
    const [only] = read(call({ type: "click", ...at }, wire)).calls;
    expect(inEnglish(only)).toMatchObject({ problem: expect.any(String), actions: [{ type: "screenshot" }] });
  },
);

test("commentary is no answer, and neither are words beside a call", () => {
  expect(read(message("Looking.", "commentary")).final).toBe(false);
  expect(read(message("Clicking."), call({ type: "wait" })).final).toBe(false);
  expect(read(message("Looking.", "commentary"), message("Four."))).toMatchObject({ final: true, text: "Four." });
});

test("an empty call is not replayed, nor is the reasoning before it", () => {
  expect(read({ type: "reasoning" }, call()).items).toEqual([]);
});

test("a reply of another shape is explained", () => {
  expect(() => readTurn({ choices: [] }, config)).toThrow("could not be read");
});

test.for([
  [{ status: 429, code: "insufficient_quota" }, "setup", /quota/],
  [{ status: 401, message: "Incorrect API key: sk-abc" }, "setup", /^(?!.*sk-abc).*key/],
  [{ status: 429 }, "passing", /how fast/],
  [{ status: 503 }, "passing", /problem/],
  [{ status: 400, code: "context_length_exceeded" }, "overflow", /too long/],
  [{ code: "content_filter" }, "final", /policies/],
])("explains %j", ([failure, fault, words]) => {
  expect(explain(failure)).toMatchObject({ fault, message: expect.stringMatching(words) });
});
