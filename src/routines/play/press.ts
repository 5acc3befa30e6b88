// Clicks and keys: every value is read back before one, and the page's answer is awaited after it.

import { joined, msg } from "../../base/message.ts";
import type { Located } from "../../ports/computer.ts";
import type { Action } from "../../schema/actions.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { StepOf } from "../../schema/routine.ts";
import { commits } from "../../state/replay-progress.ts";
import { awaitAnswer } from "./answer.ts";
import { commitsUnseen, type PlannedAction, type ReplayContext, StepFailure } from "./context.ts";
import { pageBefore } from "./news.ts";
import { entriesBefore, readBack } from "./read-back.ts";
import { type EntryStep, type Objection, seek } from "./seek.ts";
import { Covered } from "./uncover.ts";
import { confirmWritesBefore, wasBlocked } from "./writes.ts";

type Press = StepOf<"click" | "press">;

export async function press(context: ReplayContext, step: Press, cursor: Cursor): Promise<PlannedAction | undefined> {
  const { step: index, phase } = cursor;
  if (phase === "pressed" || phase === "repaired") {
    try {
      const question = await awaitAnswer(context, step, cursor);
      const args = { message: question, reply: step.prompt?.reply ?? null };
      return question === undefined ? undefined : { phase: "allowed", does: { name: "accept_dialog", args } };
    } catch (error) {
      if (!(error instanceof StepFailure && error.why === "unsent" && wasBlocked(context, cursor))) throw error;
    }
  }
  const entries = entriesBefore(context, index);
  if (entries.length) {
    // Many fields rewrite their value only as they lose the focus. A suggestion, though, would vanish with it.
    // So may the field of an inline edit, with its buttons.
    const isInline = entries.some((at) => (context.steps[at] as EntryStep).target.focused);
    if (step.do === "click" && !isInline && (commits(step) || step.target.role === "button"))
      await context.run.computer.queries.leaveField();
    await context.waitUntilSettled(true);
    await readBack(context, entries);
  }
  await confirmWritesBefore(context, index);
  const target = step.target && (await reach(context, step, index));
  if (step.do === "press" && target && !target.focused) {
    if (phase === "focused") throw new StepFailure("target", msg("targetUnfocused"));
    return { phase: "focused", element: target.element, does: actionOf({ do: "click", target: step.target }, target) };
  }
  const submits = step.do === "click" ? step.target.role === "button" : step.keys.includes("Enter");
  if (submits && target?.invalid && (commits(step) || entries.length)) {
    throw new StepFailure("value", joined(msg("formUnsent"), target.invalid));
  }
  // A prompt that is dismissed first may take its menu along, so the reply is laid ready.
  if (step.prompt && phase !== "allowed")
    return { phase: "allowed", does: { name: "accept_dialog", args: step.prompt } };
  const before = submits || commits(step) || step.expect ? await pageBefore(context, step) : undefined;
  // Other keys may be meant for an item that the focused control points at.
  const element = step.do === "click" || submits ? target?.element : undefined;
  return { phase: "pressed", element, does: actionOf(step, target), commits: commitsUnseen(step), before };
}

export async function hover(
  context: ReplayContext,
  { target }: StepOf<"hover">,
  { phase }: Cursor,
): Promise<PlannedAction | undefined> {
  if (phase) return void (await context.waitUntilSettled(true));
  const { found } = await context.find({ target, seeks: "control", readies: "point" });
  // A hover without a target is skipped. The next step waits for what the hover would show, and reports its absence.
  return found?.point && { phase: "pressed", does: { type: "move", at: found.point, modifiers: [] } };
}

function reach(context: ReplayContext, step: Press, index: number): Promise<Located> {
  const objection: Objection = ({ disabled, point, focused, invalid }) => {
    if (disabled) return new StepFailure(invalid ? "value" : "target", joined(msg("targetStaysDisabled"), invalid));
    return point || (step.do === "press" && focused) ? undefined : new Covered(msg("targetCovered"));
  };
  const target = step.target as StepOf<"click">["target"];
  return seek(
    context,
    index,
    { target, seeks: "control", readies: step.do === "click" ? "point" : "focus" },
    objection,
  );
}

function actionOf(step: Press | { do: "click"; target: unknown }, target?: Located): Action {
  if (step.do === "press") return { type: "keypress", keys: step.keys };
  const { button = "left", count = 1, modifiers = [] } = step as StepOf<"click">;
  return { type: "click", at: target?.point ?? { x: 0, y: 0 }, button, count, modifiers };
}
