import { expect, test } from "vitest";
import { actionsCall, FakeRun, toolCall } from "../../../tests/support/fake-run.ts";
import { describeRoutineStep } from "../describe.ts";
import { learn } from "./learn.ts";

const [ORDER, FORM] = ["https://shop.test/order", "https://shop.test/slips/new"];
const FACTS = { Reference: "PO-9013", Owner: "Ann Lee", Status: "Open", Due: "13/01/2031", Total: "€1,300.50" };

/** Learns from a run that looks at an order, types this note on another page, and is answered with these words. */
async function learned({ note, first = [], task = "Make a slip.", answer = "Saved." }) {
  const fake = new FakeRun({ url: ORDER, facts: FACTS }, { task, config: { approveAll: true } });
  const onPress = ({ page }) => Object.assign(page, { text: answer });
  fake.computer.pages.set(FORM, {
    url: FORM,
    controls: [
      { name: "Note", value: "" },
      { name: "Submit", onPress },
    ],
  });
  await fake
    .start(
      [...first, toolCall("navigate", { url: FORM })],
      () => [actionsCall([fake.click("Note"), { type: "type", text: note, whole: true }])],
      () => [actionsCall([fake.click("Submit")])],
      "Done.",
    )
    .ended();
  const routine = learn(fake.run.journal.entries);
  return { ...routine, words: routine.steps.map(describeRoutineStep).filter((each) => !/^(open|click)/.test(each)) };
}

test("a value that the model names is read by its caption, and a later step follows it", async () => {
  const { words, parameters } = await learned({
    note: "Open",
    first: [toolCall("read_value", { name: "State", text: "open" })],
  });
  expect(words).toEqual(['read "State" beside "Status"', 'fill "Note" with "{State}"']);
  expect(parameters).toEqual([]);
});

test("a text that the page does not show is refused", async () => {
  const fake = new FakeRun({ url: ORDER, facts: FACTS });
  await fake.start([toolCall("read_value", { name: "Ref", text: "PO-901" })], "Done.").ended();
  expect(fake.entries("acted")[0]).toMatchObject({
    outcome: "refused",
    note: expect.stringContaining("does not show"),
  });
  expect(fake.entries("read")).toEqual([]);
});

test.each([
  ["PO-9013", ['read "Reference" beside "Reference"', 'fill "Note" with "{Reference}"']],
  [
    "Ask Ann Lee about PO-9013",
    [
      'read "Reference" beside "Reference"',
      'read "Owner" beside "Owner"',
      'fill "Note" with "Ask {Owner} about {Reference}"',
    ],
  ],
  ["Open the box", ['fill "Note" with "{Note}"']],
  ["PO-90134", ['fill "Note" with "{Note}"']],
])("what the model copied into %j without naming it is read anew", async (note, expected) => {
  expect((await learned({ note })).words).toEqual(expected);
});

test.each([
  ["2031-01-13", { name: "Due", as: "day-first" }],
  ["1300.5", { name: "Total", as: "decimal point" }],
])("a value that the model rewrote as %s is read in the page's notation", async (note, read) => {
  const { steps, parameters } = await learned({ note });
  expect([steps[0], parameters]).toMatchObject([read, []]);
});

test("a value that the task gives is a parameter, though a page showed it too", async () => {
  const { parameters, words } = await learned({ note: "PO-9013", task: "Make a slip for PO-9013." });
  expect([parameters.map(({ example }) => example), words.length]).toEqual([["PO-9013"], 1]);
});

test.each([
  ["Slip #701 was created.", { before: "Slip #", after: " was" }],
  ["1 row inserted. Inserted row id: 101", { before: "Inserted row id: " }],
  ["Saved Gift as SL-2031-17.", { before: "Saved {Note} as ", after: "." }],
  ["Saved on 3 May 2031 at 10:15, for 1200 €.", undefined],
  ["Saved in 0.0012 seconds.", undefined],
])("the new record's number in %j", async (answer, words) => {
  const read = (await learned({ note: "Gift", answer })).steps.find((step) => step.do === "read");
  expect(read && [read.name, read.optional, read.from]).toEqual(words && ["Number", true, { in: "text", ...words }]);
});
