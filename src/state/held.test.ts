import { expect, test } from "vitest";
import { withHeld } from "../run/with-held.ts";
import { heldAfter } from "./held.ts";

const SIZE = { width: 100, height: 100 };
const [A, B] = [10, 50].map((x) => ({ x, y: x }));
const down = { type: "click", at: A, button: "left", count: 1, modifiers: [], hold: true };
const up = { type: "drag", path: [B, B], modifiers: [], held: "released" };
const hold = (key) => ({ type: "keypress", keys: [key], hold: true });

/** The last action, as the gate sees it after the others. */
function last(...actions) {
  let held = { keys: [] };
  let whole = actions[0];
  for (const action of actions) {
    whole = withHeld(action, held, SIZE);
    held = heldAfter(held, whole);
  }
  return whole;
}

test("held modifiers join each chord and click until they are released", () => {
  const enter = { type: "keypress", keys: ["Enter"] };
  expect(last(hold("Control"), hold("a"), enter).keys).toEqual(["Control", "Enter"]);
  expect(last(hold("Control"), hold("Enter")).keys).toEqual(["Control", "Enter"]);
  expect(last(hold("Shift"), down).modifiers).toEqual(["Shift"]);
  expect(last(hold("Control"), { type: "keyup", key: "Control" }, enter).keys).toEqual(["Enter"]);
});

test("a move or a release with the button held is a drag from the press", () => {
  const move = { type: "move", at: B, modifiers: [] };
  expect(last(down, move)).toMatchObject({ type: "drag", path: [A, B], held: "kept" });
  expect(last(down, move, up)).toMatchObject({ type: "drag", path: [A, B], held: "released" });
  expect(last(down, up, move)).toEqual(move);
});

test("what could not be judged is refused", () => {
  expect(() => last(up)).toThrow("not held");
  expect(() => last(down, down)).toThrow("is held");
  expect(() => last(hold("Alt"), { type: "type", text: "s" })).toThrow("shortcuts");
});
