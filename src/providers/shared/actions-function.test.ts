import { expect, test } from "vitest";
import { readActions } from "./actions.ts";
import { actionsFunction } from "./actions-function.ts";

const ACTIONS_FUNCTION = actionsFunction("pixels");
const { properties } = ACTIONS_FUNCTION.parameters.properties.actions.items;
const examples = ACTIONS_FUNCTION.description.match(/^\{.*\}/gm).map((line) => JSON.parse(line));

test("every action has an example, which can be read", () => {
  expect(examples.map(({ type }) => type).sort()).toEqual(properties.type.enum.toSorted());
  expect(readActions(examples).problem).toBeUndefined();
});

test("a grammar that keeps the schema's order allows each example, and the native tool's click", () => {
  for (const action of [...examples, { type: "click", button: "left", x: 1, y: 2, keys: [] }]) {
    expect(Object.keys(properties).filter((name) => name in action)).toEqual(Object.keys(action));
  }
});
