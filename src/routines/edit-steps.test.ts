import { expect, test } from "vitest";
import { depthsOf } from "../schema/blocks.ts";
import { Routine } from "../schema/routine.ts";
import { keyColumnFor, repeatForEach } from "./edit-loop.ts";
import { addOtherwise, insertSteps, moveStep, removeStep, replaceStep, wrapSteps } from "./edit-steps.ts";

const LIST = { role: "table", name: "Open", headers: ["No.", "Customer"], rows: [["INV-7", "Ann"]] };
const IF = { do: "if", when: { text: "Paid" } };
const EACH = { do: "each", name: "N", key: "No.", list: { ...LIST, rows: undefined, allPages: true } };
const MARKERS = { if: IF, each: EACH, else: { do: "else" }, end: { do: "end" } };
const click = (name, within) => ({ do: "click", target: { role: "button", name, within } });
const stepsOf = (words) => words.split(" ").map((word) => MARKERS[word] ?? click(word));
const wordsOf = (steps) => steps?.map((step) => step.target?.name ?? step.do).join(" ");
const fileOf = (steps, parameters = []) => ({
  format: "tabhand-routine",
  version: 1,
  id: "r",
  name: "R",
  parameters,
  steps,
});

test("a file of version 1 gets the same ids each time, and they last through edits", () => {
  const { steps, version } = Routine.parse(fileOf(stepsOf("a b")));
  expect([version, ...steps.map(({ id }) => id)]).toEqual([2, "s1", "s2"]);
  expect(insertSteps(steps, 0, [steps[1]]).map(({ id }) => id)).toEqual(["s3", "s1", "s2"]);
  expect(replaceStep(steps, 0, stepsOf("c d")).map(({ id }) => id)).toEqual(["s3", "s1", "s2"]);
});

test.each(["if a", "a end", "else", "each else end", "if else else end", "each each end end"])(
  "%s is no routine",
  (words) => {
    expect(Routine.safeParse(fileOf(stepsOf(words))).success).toBe(false);
  },
);

test("edits keep blocks whole", () => {
  const steps = stepsOf("a if b else c end d");
  expect(depthsOf(steps)).toEqual([0, 0, 1, 0, 1, 0, 0]);
  expect([1, 2, 3].map((index) => wordsOf(removeStep(steps, index)))).toEqual([
    "a b d",
    "a if else c end d",
    "a if b end d",
  ]);
  expect(wordsOf(moveStep(steps, 0, 1))).toBe("if a b else c end d");
  expect(moveStep(stepsOf("if end"), 0, 1)).toBeUndefined();
  expect(wordsOf(wrapSteps(steps, 1, 5, EACH))).toBe("a each if b else c end end d");
  expect(wrapSteps(steps, 0, 2, EACH)).toBeUndefined();
  expect(wordsOf(addOtherwise(stepsOf("if a end"), 0))).toBe("if a else end");
});

test.each([
  ["{Invoice}", [{ name: "Invoice", kind: "text", example: "INV-7" }]],
  ["INV-7", []],
])("the steps for the record %s become a loop that follows the list", (record, parameters) => {
  const routine = Routine.parse(fileOf([click("Open"), click("Remind", record), click("Yes")], parameters));
  expect(keyColumnFor(routine, record, LIST)).toBe("No.");
  expect(repeatForEach(routine, [1, 2], LIST, "No.")).toMatchObject({
    parameters: [],
    steps: [{}, { do: "each", name: "No.", key: "No." }, { target: { within: "{No.}" } }, {}, { do: "end" }],
  });
  expect(repeatForEach(routine, [2, 2], LIST, "No.")).toBeUndefined();
});
