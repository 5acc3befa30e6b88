// One of a model's actions on a reference. It becomes the step that a routine would have for it, so that fields and lists
// are set in the same way.

import type { ElementRef } from "../../base/element-ref.ts";
import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import type { Located } from "../../ports/computer.ts";
import type { BoundLocator } from "../../protocol/targets.ts";
import type { RunContext } from "../../run/context.ts";
import { elementReferred } from "../../run/outline/outline.ts";
import type { Button, Point } from "../../schema/actions.ts";
import { isModifier, keyNamed, splitChord } from "../../schema/keys.ts";
import type { Cursor } from "../../schema/replay.ts";
import { LONGEST_VALUE, type Routine, type RoutineStep } from "../../schema/routine.ts";
import { progressOf } from "../../state/replay-progress.ts";
import { clickOn, type PlannedAction, ReplayContext, StepFailure } from "./context.ts";
import { enter } from "./enter.ts";
import { Mismatch } from "./read-back.ts";
import type { EntryStep } from "./seek.ts";

export const ReferredAction = z.object({
  type: z.enum(["click", "double_click", "right_click", "hover", "fill", "choose", "check", "press", "drag", "upload"]),
  ref: z.string().max(20).nullish(),
  name: z.string().max(300).nullish(),
  // Models give a number or a truth value as it is, whatever the schema says.
  value: z.preprocess(
    (value) => (value === null || value === undefined ? value : String(value)),
    z.string().max(LONGEST_VALUE).nullish(),
  ),
  to: z.string().max(20).nullish(),
});
export type ReferredAction = z.infer<typeof ReferredAction>;

const PRESSES: Partial<Record<ReferredAction["type"], { button: Button; count: number }>> = {
  click: { button: "left", count: 1 },
  double_click: { button: "left", count: 2 },
  right_click: { button: "right", count: 1 },
};

/** The steps of one action, whose words are taken as they are: a model's braces name no parameter. */
export class Steps extends ReplayContext {
  constructor(run: RunContext, steps: RoutineStep[], { step: _, ...cursor }: Cursor) {
    const routine = {
      format: "tabhand-routine",
      version: 2,
      id: "act",
      name: "act",
      parameters: [],
      steps,
    } satisfies Routine;
    super(run, { ...progressOf({ routine, values: {}, repairs: false }), cursor: { ...cursor, step: 0 } });
  }

  override bind(): void {
    this.steps = this.progress.routine.steps;
  }
}

/** Gives nothing once the action is done. */
export async function nextMove(
  run: RunContext,
  action: ReferredAction,
  cursor: Cursor,
): Promise<PlannedAction | undefined> {
  const { type, ref } = action;
  const value = action.value ?? "";
  if (cursor.phase === "pressed") return undefined;
  if (type === "upload" && cursor.phase)
    return { phase: "pressed", does: { name: "attach_files", args: { files: [value], drop: false } } };
  if (type === "press" && !ref && !cursor.named) return pressing(value);

  const target = cursor.named ? { role: "", name: "", element: cursor.named } : targetOf(run, ref);
  const isEntry = type === "fill" || type === "choose" || type === "check";
  if (isEntry && type !== "check" && typeof action.value !== "string")
    throw new StepFailure("value", msg("valueMissing"));
  const step: RoutineStep = isEntry
    ? {
        do: type,
        target,
        value: type === "check" ? value || "yes" : value,
        ...(type === "fill" && { reformats: true }),
      }
    : { do: "click", target };
  const context = new Steps(run, [step], cursor);
  // A list may draw its field anew as it opens, so the reference is checked only before the action's first input.
  if (cursor.phase && isEntry) return goOnEntering(context, step as EntryStep);

  await context.waitUntilSettled(true);
  const { found } = await context.find({
    target,
    seeks: "control",
    value: type === "choose" ? value : undefined,
    readies: type === "press" ? "focus" : "point",
  });
  if (!found) throw new StepFailure("target", msg("referenceStale", { text: ref || JSON.stringify(action.name) }));
  if (found.disabled) throw new StepFailure("target", msg("controlDisabled"));
  if (isEntry && !(type === "check" && found.way === "radios")) {
    if (type !== "choose" && !(type === "check" ? /^toggle$/ : /^(text|list|select)$/).test(found.way ?? ""))
      throw new StepFailure("target", msg("controlUnfit", { name: type }));
    const move = await enter(context, step as EntryStep, context.progress.cursor);
    return move && { ...move, echoes: found.echoes };
  }
  if (type === "press" && found.focused) return pressing(value, found.element);
  const at = pointOf(found);
  if (type === "press") throw new StepFailure("target", msg("targetUnfocused"));
  if (type === "hover") return { phase: "pressed", does: { type: "move", at, modifiers: [] } };
  if (type === "drag") return dragging(context, found, targetOf(run, action.to));
  if (type === "upload") return clickOn(found, "opened");
  const { button = "left", count = 1 } = PRESSES[type] ?? {};
  return { phase: "pressed", element: found.element, does: { type: "click", at, button, count, modifiers: [] } };
}

/** Some lists empty themselves after each choice, and show it elsewhere: as a tag, or as a new row of a filter. */
async function goOnEntering(context: ReplayContext, step: EntryStep): Promise<PlannedAction | undefined> {
  const { cursor } = context.progress;
  try {
    return await enter(context, step, cursor);
  } catch (error) {
    if (!(error instanceof Mismatch) || cursor.echoes === undefined) throw error;
    const { found } = await context.find({ target: step.target, seeks: "control", value: step.value });
    if ((found?.echoes ?? 0) <= cursor.echoes) throw error;
  }
}

function targetOf(run: RunContext, reference: string | null | undefined): BoundLocator {
  const element = elementReferred(run, reference ?? "");
  if (!element) throw new StepFailure("target", msg("referenceUnknown", { text: JSON.stringify(reference ?? "") }));
  return { role: "", name: "", element };
}

function pointOf({ point }: Located): Point {
  if (!point) throw new StepFailure("target", msg("targetCovered"));
  return point;
}

function pressing(chord: string, element?: ElementRef): PlannedAction {
  const keys = splitChord(chord).map(keyNamed);
  if (!keys.every((key) => key !== undefined))
    throw new StepFailure("value", msg("noSuchKey", { name: JSON.stringify(chord.slice(0, 40)) }));
  if (keys.slice(0, -1).some((key) => !isModifier(key))) throw new StepFailure("value", msg("oneChord"));
  return { phase: "pressed", element, does: { type: "keypress", keys } };
}

/** Both ends must be on the screen at once, since nothing scrolls during the drag. */
async function dragging(context: ReplayContext, source: Located, target: BoundLocator): Promise<PlannedAction> {
  const { found: end } = await context.find({ target, seeks: "control", readies: "point" });
  const { found: start } = await context.find({
    target: { ...target, element: source.element },
    seeks: "control",
    readies: "point",
  });
  if (!end || !start) throw new StepFailure("target", msg("targetAbsent"));
  if (end.scrolled && start.scrolled) throw new StepFailure("target", msg("dragTooFar"));
  return { phase: "pressed", does: { type: "drag", path: [pointOf(start), pointOf(end)], modifiers: [] } };
}
