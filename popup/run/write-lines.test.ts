import { expect, test } from "vitest";
import { fakeDesk } from "../../tests/support/fake-desk.ts";
import { framesOf } from "../history/frames.ts";
import { timelineOf } from "./timeline.ts";

function nameOf({ kind, step, outcome, write, allow }) {
  if (kind === "step") return `${step.action.type} ${outcome}`;
  return kind === "write" ? [write.status, write.reply?.status].join(" ").trim() : (allow ?? kind);
}

const namesIn = (items) =>
  items
    .flatMap((item) => item.lines ?? [])
    .filter(({ step }) => step?.action.type !== "screenshot")
    .map(nameOf);

test.each([
  ["approved", (fake) => fake.answer(true, undefined, "task"), ["click done", "task", "sent 422", "click done"]],
  ["declined", (fake) => fake.answer(false), ["click done", "declined", "click refused"]],
  ["corrected", (fake) => fake.answer(false, "Leave it."), ["click done", "declined", "click refused"]],
  ["stopped", (fake) => fake.run.stop(), ["click done", "lost"]],
])("a write that is %s follows its click, which stays done", async (_, end, expected) => {
  const fake = fakeDesk({ reply: { status: 422 } });
  await fake.start(fake.press("Apply", "Show more"), "Done.").pending();
  expect(namesIn(timelineOf(fake.run.journal.entries))).toEqual(["click done", "held"]);
  await end(fake);
  await fake.ended();
  const items = timelineOf(fake.run.journal.entries);
  expect(namesIn(items)).toEqual(expected);
  expect(namesIn(framesOf(items).frames.flatMap((frame) => frame.items))).toEqual(expected);
});

test("the filmstrip and the report list what a routine sent", () => {
  const turn = { type: "turn", turn: { text: "", calls: [], cursor: { step: 0 } } };
  const { opening } = framesOf(timelineOf([turn, { type: "write", write: { id: "1" }, status: "refused" }]));
  expect(namesIn(opening)).toEqual(["refused"]);
});
