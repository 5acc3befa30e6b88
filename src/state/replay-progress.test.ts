import { expect, test } from "vitest";
import { outcomeOf } from "../routines/outcome.ts";
import { fold } from "./fold.ts";
import { START } from "./replay-progress.ts";

const FILL = { do: "fill", value: "Ada" };
const SEND = { do: "click", expect: {} };
const replay = { routine: { steps: [FILL, SEND, FILL, FILL, SEND] } };

const pressed = (step) => [
  { type: "turn", turn: { calls: [], cursor: { step, phase: "pressed" } } },
  { type: "acting", step: { action: { type: "click" } }, consequence: "submit" },
  { type: "acted", outcome: "done" },
];
const stuck = (step, cause) => ({ type: "ended", status: "failed", stuck: { step, cause } });
const RESUMED = { type: "resumed", config: {} };
const after = (...entries) => fold([{ type: "started", config: {}, replay }, ...entries]);

test("a replay whose only commit was refused has sent nothing, and starts over", () => {
  const refused = [...pressed(1), stuck(1, "rejected")];
  expect(outcomeOf(after(...refused))).toMatchObject({ step: 1, sent: "no" });
  expect(after(...refused, RESUMED).replay.cursor).toEqual({ step: START });
});

test("after an earlier commit, only the refused form is filled in and sent again", () => {
  const refused = [...pressed(1), ...pressed(4), stuck(4, "rejected")];
  expect(outcomeOf(after(...refused))).toMatchObject({ step: 4, sent: "unknown" });
  expect(after(...refused, RESUMED).replay.cursor).toEqual({ step: 2 });
});

test.each(["unconfirmed", "login"])("a press that ended as %s is not made again, and stays in doubt", (cause) => {
  expect(after(...pressed(1), stuck(1, cause), RESUMED).replay).toMatchObject({
    cursor: { step: 1, phase: "pressed" },
    doubted: true,
  });
});
