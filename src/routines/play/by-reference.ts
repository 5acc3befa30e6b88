// Carries out a model's call of several actions. Each input passes the gate as a call of its own.

import { joined, type Message, msg } from "../../base/message.ts";
import type { RunContext } from "../../run/context.ts";
import { quoted } from "../../run/outline/write-line.ts";
import type { ToolResult } from "../../run/tool.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { OpenCall } from "../../state/state.ts";
import { elementMeant } from "./by-name.ts";
import { callOf, NewSite, type PlannedAction, StepFailure } from "./context.ts";
import { NotOffered } from "./enter.ts";
import { nextMove, type ReferredAction, Steps } from "./referred-action.ts";
import { Detour } from "./uncover.ts";

/** Begins the next input and gives nothing, or gives the call's result once no input is left. */
export async function actByReference(
  run: RunContext,
  open: OpenCall,
  actions: ReferredAction[],
): Promise<ToolResult | undefined> {
  let cursor = open.expansion?.cursor ?? { step: 0 };
  const count = actions.length;
  const progressNote = (): Message =>
    cursor.step ? msg("partlyDone", { done: cursor.step, count }) : msg("firstNotDone");
  const begin = (move: PlannedAction, more?: Partial<Cursor>): undefined => {
    const next = { ...cursor, phase: move.phase, turns: move.turns, echoes: move.echoes ?? cursor.echoes, ...more };
    // The user may have added an instruction while the page was being looked at.
    if (!open.halted) run.record({ type: "expanded", call: callOf(move), cursor: next, ifHalted: progressNote() });
  };
  try {
    for (; cursor.step < count; cursor = { step: cursor.step + 1 }) {
      const action = actions[cursor.step] as ReferredAction;
      if (!action.ref && !cursor.named)
        cursor = { ...cursor, named: await elementMeant(new Steps(run, [], cursor), action, actions[cursor.step - 1]) };
      const move = await nextMove(run, action, cursor);
      if (move) return begin(move);
    }
    return { note: msg("allDone", { count }) };
  } catch (error) {
    if (error instanceof NewSite) return void run.waitFor({ kind: "site", site: error.site });
    // A menu or a calendar is closed unasked. What to do about a dialog is the model's to decide.
    const closesDialog = error instanceof Detour && /^(dialog|escape)$/.test(error.remedies.at(-1) ?? "");
    if (error instanceof Detour && !closesDialog) return begin(error.action, { remedies: error.remedies });
    if (!closesDialog && !(error instanceof StepFailure)) throw error;
    const reason = error instanceof StepFailure ? error.coded : msg("targetCovered");
    // The outline shows only a list's first options.
    const options =
      error instanceof NotOffered ? error.options.map((each) => quoted(run.pageRedactor.excerpt(each))) : [];
    const offered = options.length ? msg("optionsOffered", { text: options.join() }) : undefined;
    return { outcome: "refused", note: joined(progressNote(), reason, offered) };
  }
}
