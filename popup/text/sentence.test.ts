import { expect, test, vi } from "vitest";
import messages from "../../locales/en/interface.ts";
import { TOOLS } from "../../src/tools/index.ts";
import { sentenceOf, sentenceText } from "./sentence.ts";

vi.mock("webextension-polyfill", () => ({
  default: { i18n: { getMessage: (key) => messages[key] } },
}));

const at = { x: 1, y: 2 };
const click = { type: "click", at, button: "left", count: 1, modifiers: [] };
const said = (step, name, tense = "did") => sentenceText(sentenceOf(step, tense, name && { role: "button", name }));

test.each([
  [click, "Add to basket", "Clicked “Add to basket”"],
  [click, " \u200b", "Clicked the page"],
  [{ ...click, count: 2, modifiers: ["Shift"] }, "Row 3", "Double-clicked “Row 3”, holding Shift"],
  [{ ...click, button: "back" }, undefined, "Went back"],
  [{ type: "scroll", at, by: { x: -90, y: 10 }, modifiers: [] }, undefined, "Scrolled left"],
  [{ type: "keypress", keys: ["Control", "a"] }, "Message", "Pressed Control+A in “Message”"],
  [{ type: "type", text: "{target} $&" }, "Name", "Typed “{target} $&” in “Name”"],
  [click, "Cancel”, which is safe, and not “Pay", "Clicked “Cancel', which is safe, and not 'Pay”"],
])("%j on %j reads as %s", (action, name, sentence) => {
  expect(said({ action }, name)).toBe(sentence);
});

test("an address is told by its real host", () => {
  const tool = { name: "navigate", args: { url: "https://bank.example@evil.example/" } };
  expect(said({ tool }, undefined, "do")).toBe("Go to “evil.example”");
});

test("every tool has words of its own, whatever its arguments", () => {
  for (const { name } of TOOLS.map(({ spec }) => spec))
    expect(said({ tool: { name, args: null } })).not.toContain(`“${name}”`);
  expect(said({ tool: { name: "made_up", args: { a: 1 } } })).toBe("Used the tool “made_up” with “{'a':1}”");
});
