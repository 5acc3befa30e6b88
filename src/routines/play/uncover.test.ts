import { expect, test, vi } from "vitest";
import { FakeRun } from "../../../tests/support/fake-run.ts";
import { Routine } from "../../schema/routine.ts";

const url = "https://crm.example/";
const SAVE = { do: "click", target: { role: "button", name: "Next" } };

/** Replays a click on Next, which lies under the cover until an action is done that `closes` it. */
async function replayUnder(cover: { closes?: string; dialog?: string; exit?: string }, steps = [SAVE], values = {}) {
  const controls = ["Next", "Blank", "Close", "Let’s go"].map((name) => ({ name }));
  const parameters = Object.keys(values).map((name) => ({ name, kind: "text", example: "" }));
  const routine = Routine.parse({ format: "tabhand-routine", version: 2, id: "r", name: "R", parameters, steps });
  const fake = new FakeRun(
    { url, controls },
    { replay: { routine, values, repairs: false }, config: { approveAll: true } },
  );
  const { computer } = fake;
  const { find } = computer.queries;
  computer.queries.find = async (query, searching) => {
    const named = (name) => find({ ...query, seeks: "control", target: { role: "button", name } }, searching);
    const isCovered = !computer.done.includes(cover.closes);
    if (query.seeks === "blank spot") return named(cover.dialog ? "None" : "Blank");
    if (query.seeks === "dialog") {
      const result = await named(isCovered && cover.dialog ? "Close" : "None");
      const point = cover.exit && result.found?.point;
      return { ...result, found: result.found && { ...result.found, point, around: cover.dialog } };
    }
    const result = await named(query.target.name === "Let’s go" && !isCovered ? "None" : query.target.name);
    return isCovered && query.target.name === "Next"
      ? { ...result, found: { ...result.found, point: undefined } }
      : result;
  };
  // A target that stays covered is waited for, on a clock that this makes run fast.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  const ending = await fake
    .start()
    .ended()
    .finally(() => clock.mockRestore());
  return { done: computer.done, ending };
}

test("a menu is closed by a click beside it, or else by Escape", async () => {
  expect((await replayUnder({ closes: "click Blank" })).done).toEqual(["click Blank", "click Next"]);
  expect((await replayUnder({ closes: "keypress Escape" })).done).toEqual([
    "click Blank",
    "keypress Escape",
    "click Next",
  ]);
});

test("Escape is not pressed for a target in a dialog, which it would close", async () => {
  const { done, ending } = await replayUnder({}, [{ ...SAVE, target: { ...SAVE.target, inDialog: true } }]);
  expect(done).toEqual(["click Blank"]);
  expect(ending.error).toContain("Something covers it.");
});

test("a dialog that the first run never saw is closed", async () => {
  const { done, ending } = await replayUnder({ dialog: "Try our app", exit: "Close", closes: "click Close" });
  expect([done, ending.status]).toEqual([["click Close", "click Next"], "completed"]);
});

test("a dialog that the first run met at a later step is left as it was then", async () => {
  const greeting = { do: "click", target: { role: "button", name: "Let’s go", inDialog: true }, optional: true };
  const { done } = await replayUnder({ dialog: "Welcome", closes: "click Let’s go" }, [SAVE, greeting]);
  expect(done).toEqual(["click Let’s go", "click Next"]);
});

test.each([
  ["has no control that only closes it", { dialog: "Accept the new terms" }],
  ["complains", { dialog: "That code is invalid", exit: "Close" }],
  ["speaks of the row", { dialog: "Lovelace has unpaid invoices", exit: "Close" }],
])("a dialog that %s stays, and the replay quotes it", async (_, cover) => {
  const { done, ending } = await replayUnder(cover, [SAVE], { Name: "Lovelace" });
  expect(done).toEqual([]);
  expect(ending.error).toContain(`A dialog is in the way, and says: "${cover.dialog}"`);
});

test("a dialog that keeps coming back is not closed for ever", async () => {
  const { done, ending } = await replayUnder({ dialog: "Try our app", exit: "Close" });
  expect([done.length, ending.status]).toEqual([6, "failed"]);
});
