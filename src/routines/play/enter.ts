// Giving a field its value. The live field decides how, so a select that became a drawn list is still set.

import type { ElementRef } from "../../base/element-ref.ts";
import { msg } from "../../base/message.ts";
import { leadOf } from "../../base/text.ts";
import type { Located } from "../../ports/computer.ts";
import type { Query } from "../../protocol/targets.ts";
import type { Cursor } from "../../schema/replay.ts";
import { clickOn, commitsUnseen, type PlannedAction, type ReplayContext, StepFailure } from "./context.ts";
import { pageBefore } from "./news.ts";
import { holds, readBack } from "./read-back.ts";
import { concealValuesOf } from "./secrets.ts";
import { type EntryStep, type Objection, PATIENCE_MS, seek } from "./seek.ts";
import { Covered } from "./uncover.ts";

/** How long an open list may take to show an option, where there is something else to try. */
const GLANCE_MS = 1200;
const MOST_MONTHS = 120;

/** A select or a group of radio buttons lacks the value. `options` are those that it has. */
export class NotOffered extends StepFailure {
  constructor(
    value: string,
    readonly options: string[],
  ) {
    super("value", msg("offersNone", { text: JSON.stringify(value) }));
  }
}

export async function enter(
  context: ReplayContext,
  step: EntryStep,
  { step: index, phase }: Cursor,
): Promise<PlannedAction | undefined> {
  if (step.do === "choose" && !step.value.trim()) return undefined;
  if (phase === "set" || phase === "repaired") {
    if (step.do !== "fill") await context.waitUntilSettled(false);
    return void (await readBack(context, [index]));
  }
  if (phase === "opened" || phase === "typed" || phase === "retyped") return pick(context, step, index, phase);

  const query: Query = { target: step.target, seeks: "field", value: step.value, key: index, readies: "focus" };
  const isSet = (found: Located): boolean =>
    !found.concealed && !(step.do === "choose" && found.way === "text") && holds(context, step, found, true);
  const field = await seek(context, index, query, (found) => (isSet(found) ? undefined : unready(step, found)));
  if (isSet(field)) return undefined;
  if (field.concealed) await concealValuesOf(context, index);
  const { value } = context.steps[index] as EntryStep;
  const last = await lastAction(context, step);
  if (field.way === "toggle" || field.way === "radios") return { ...clickOn(field, "set"), ...last };
  if (field.way === "list") return clickOn(field, step.do === "fill" && phase !== "focused" ? "focused" : "opened");
  if (!field.focused) {
    if (phase === "focused") throw new StepFailure("target", msg("fieldUnfocused"));
    return clickOn(field, "focused");
  }
  if (step.do === "choose" && field.way === "text") return typeInto(field.element, value, "typed");
  return { ...typeInto(field.element, value, "set"), ...last };
}

/** A field that saves itself is answered by the page like a press, so what the page said before is noted. */
async function lastAction(context: ReplayContext, step: EntryStep): Promise<Pick<PlannedAction, "commits" | "before">> {
  return { commits: commitsUnseen(step), before: step.writes?.length ? await pageBefore(context, step) : undefined };
}

function typeInto(element: ElementRef, text: string, phase: PlannedAction["phase"]): PlannedAction {
  return { phase, element, does: { type: "type", text, whole: true } };
}

function unready({ value }: EntryStep, found: Located): StepFailure | undefined {
  if (found.disabled) return new StepFailure("target", msg("fieldStaysDisabled"));
  if (!found.focused && !found.point) return new Covered(msg("fieldCovered"));
  if (found.way !== "select" && found.way !== "radios") return undefined;
  if (!found.offers.length) return new NotOffered(value, found.others ?? []);
  if (new Set(found.offers).size === found.offers.length) return undefined;
  return new StepFailure("value", msg("offersTwice", { text: JSON.stringify(value) }));
}

/** Clicks the option in the list that is open. Failing that, searches the list: by the value, then by its first words. */
async function pick(
  context: ReplayContext,
  step: EntryStep,
  index: number,
  phase: Cursor["phase"],
): Promise<PlannedAction> {
  await context.waitUntilSettled(true);
  const { target, value } = step;
  const query: Query = { target, seeks: "option", value, key: index, readies: "point" };
  const reachable: Objection = ({ point, disabled }) =>
    point && !disabled
      ? undefined
      : new StepFailure("value", msg("optionUnchoosable", { text: JSON.stringify(value) }));
  const next = phase === "opened" ? value : phase === "typed" && leadOf(value) !== value ? leadOf(value) : undefined;
  const box = next && (await context.find({ target, seeks: "search box" })).found;
  try {
    const option = await seek(context, index, query, reachable, box ? GLANCE_MS : PATIENCE_MS);
    const { turns = 0 } = context.progress.cursor;
    if (option.turns && turns >= MOST_MONTHS) throw new StepFailure("value", msg("calendarShort"));
    if (option.turns) return { ...clickOn(option, "opened"), turns: turns + 1 };
    return { ...clickOn(option, "set"), ...(await lastAction(context, step)) };
  } catch (error) {
    if (!(error instanceof StepFailure) || error.why !== "target") throw error;
    if (box) return typeInto(box.element, next, phase === "opened" ? "typed" : "retyped");
    throw new StepFailure("value", error.coded);
  }
}
