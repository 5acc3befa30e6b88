import { expect, test } from "vitest";
import { progressOf } from "../../state/replay-progress.ts";
import { ReplayPlanner } from "./planner.ts";

const EXTRACT = { do: "extract" };
const ONE_PAGE = { recipe: { allPages: false } };

/** The turn after an extraction. */
function next(table, steps = [EXTRACT], outcome = "done") {
  const tables = [{ recipe: { allPages: true }, rows: 20, gaps: [], stop: "end", ...table }];
  const queries = { trouble: async () => undefined };
  const progress = { ...progressOf({ routine: { steps } }), cursor: { step: 0, phase: "pressed" }, outcome };
  return new ReplayPlanner({
    steps,
    progress,
    run: {
      state: { writes: { all: [] }, tables, downloads: [] },
      computer: { queries, downloads: { isHeld: async () => false } },
    },
    waitUntilSettled() {},
  }).next();
}

test.each([
  { stop: "lost" },
  { stop: "halted" },
  { stop: "stalled" },
  { stop: "full" },
  { stop: "more" },
  { declared: 50 },
  { gaps: ["skipped"] },
  { ...ONE_PAGE, stop: "lost" },
])("a table with %j stops the replay, unless the step allows it or the next appends", async (table) => {
  await expect(next(table)).rejects.toThrow("not whole, with 20 rows");
  expect(await next(table, [{ ...EXTRACT, partial: true }])).toMatchObject({ final: true });
  expect(await next(table, [EXTRACT, { ...EXTRACT, append: true }])).toMatchObject({ cursor: { step: 1 } });
});

test.each([
  {},
  { stop: "enough", declared: 50 },
  { stop: "stalled", declared: 20 },
  { gaps: ["secrets"] },
  { ...ONE_PAGE, stop: "more", declared: 50, gaps: ["earlier"] },
])("a table with %j is all that was asked for", async (table) => {
  expect(await next(table)).toMatchObject({ final: true });
});

test("an extraction that a crash cut off is not taken as done", async () => {
  await expect(next({}, [EXTRACT], "unknown")).rejects.toThrow("cut short");
});
