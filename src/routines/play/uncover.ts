// Getting at a target that a menu or a dialog covers, in ways that decide nothing for the user.

import type { Message } from "../../base/message.ts";
import { hasWords } from "../../base/text.ts";
import { looksLikeError } from "../../lexicon/topics/complaint.ts";
import type { Located } from "../../ports/computer.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { Locator } from "../../schema/routine.ts";
import { clickOn, type PlannedAction, type ReplayContext, StepFailure } from "./context.ts";

type Remedies = NonNullable<Cursor["remedies"]>;

/** A tour may have several pages, and one dialog may follow another. */
const MOST_DIALOG_CLICKS = 6;
/** A shorter value turns up in other words by chance. */
const SHORTEST_DISTINCTIVE = 4;

/** Something lies over the target. */
export class Covered extends StepFailure {
  constructor(message: Message) {
    super("target", message);
  }
}

/** One action must come first, after which the step begins again. */
export class Detour extends Error {
  constructor(
    readonly action: PlannedAction,
    readonly remedies: Remedies,
  ) {
    super("The target is covered.");
  }
}

/** Throws a `Detour` while there is a way left to close what covers the target. Gives the words of a dialog that stays. */
export async function uncover(context: ReplayContext, index: number, target: Locator): Promise<string | undefined> {
  const words = await dismissDialog(context, index, target);
  const tried = remediesAt(context, index);
  const take = (remedy: Remedies[number], action: PlannedAction): Detour => new Detour(action, [...tried, remedy]);
  const pressing = (key: string): PlannedAction => ({ does: { type: "keypress", keys: [key] } });

  // A calendar or a list of suggestions closes as the focus leaves its field.
  const last = context.steps[index - 1];
  if (!tried.includes("tab") && last && "value" in last) {
    const { found } = await context.find({ target: last.target, seeks: "field", key: index - 1, readies: "focus" });
    if (found?.focused) throw take("tab", pressing("Tab"));
  }
  if (!tried.includes("blank spot")) {
    const { found } = await context.find({ target, seeks: "blank spot" });
    if (found?.point) throw take("blank spot", clickOn(found, undefined));
  }
  // Escape would also cancel a question, or close the dialog that the target is in.
  if (!tried.includes("escape") && words === undefined && !target.inDialog) throw take("escape", pressing("Escape"));
  return words;
}

/** Throws a `Detour` if a dialog is in the target's way and can be closed. Gives the words of one that stays. */
export async function dismissDialog(
  context: ReplayContext,
  index: number,
  target: Locator,
): Promise<string | undefined> {
  // A dialog of the top page covers its frames too.
  const { found: dialog } = await context.find({ target: { ...target, frame: undefined }, seeks: "dialog" });
  if (!dialog) return undefined;
  const tried = remediesAt(context, index);
  const mayClose = tried.length < MOST_DIALOG_CLICKS && !isAboutRow(context, dialog.around);
  const exit = mayClose && ((await learnedExit(context)) ?? (dialog.point && !looksLikeError(dialog.around) && dialog));
  if (exit) throw new Detour(clickOn(exit, undefined), [...tried, "dialog"]);
  return dialog.around;
}

function remediesAt({ progress: { cursor } }: ReplayContext, index: number): Remedies {
  return (cursor.step === index && cursor.remedies) || [];
}

/** The routine may know how to leave this dialog, which the first run met at another step. */
async function learnedExit(context: ReplayContext): Promise<Located | undefined> {
  for (const step of context.steps) {
    if (step.do !== "click" || !step.optional || !step.target.inDialog) continue;
    const { found } = await context.find({ target: step.target, seeks: "control", readies: "point" });
    if (found?.point && found.familiar && !found.disabled) return found;
  }
}

/** A dialog that quotes one of the row's values is an answer to that row, and the user should read it. */
function isAboutRow({ values }: ReplayContext, words: string): boolean {
  return values.some((value) => value.length >= SHORTEST_DISTINCTIVE && hasWords(words, value));
}
