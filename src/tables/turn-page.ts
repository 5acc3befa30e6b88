import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { carryOut, MOST_WITHDRAWALS } from "../run/act.ts";
import type { RunContext } from "../run/context.ts";
import { describeAim } from "../run/propose.ts";
import type { InputAction } from "../schema/actions.ts";
import type { OpenCall } from "../state/state.ts";
import type { PageTurner } from "./page-turner.ts";

/**
 * Works a control of the pager through the gate, like any other input. Returns false if the run now waits for the user.
 */
export async function workPager(
  run: RunContext,
  open: OpenCall,
  reveal: () => ReturnType<PageTurner["nextAction"]>,
): Promise<boolean> {
  for (;;) {
    if (open.halted) throw new Refusal(msg("steppedIn"));
    const { withdrawals } = open;
    if (withdrawals > MOST_WITHDRAWALS) throw new Refusal(msg("nextRestless"));
    const { action, viewport, document } = await reveal();
    const aimed = { action, aim: await run.computer.aim(action, viewport) };
    if (aimed.aim.documents.at(-1)?.id !== document) throw new Refusal(msg("nextCovered"));

    const logged = scaled(action, (run.state.seen?.shot?.width ?? viewport.width) / viewport.width);
    await carryOut(run, open, { ...describeAim(run, [logged], aimed), shot: undefined }, aimed, true);
    if (run.state.status !== "running") return false;
    if (!open.halted && open.withdrawals <= withdrawals) return true;
  }
}

/** The log stores points in screenshot pixels, so the last screenshot's scale is used although the page has changed. */
function scaled(action: InputAction, scale: number): InputAction {
  if (action.type !== "click") return action;
  return { ...action, at: { x: Math.round(action.at.x * scale), y: Math.round(action.at.y * scale) } };
}
