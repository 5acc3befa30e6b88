import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { carryOut, MOST_WITHDRAWALS } from "../run/act.ts";
import type { RunContext } from "../run/context.ts";
import { describeAim } from "../run/propose.ts";
import type { InputAction } from "../schema/actions.ts";
import type { OpenCall } from "../state/state.ts";
import type { TableFinder } from "./finder.ts";

/**
 * Clicks the pager's next control through the gate, like any other click. Returns false if the run now waits for the
 * user.
 */
export async function clickNext(run: RunContext, open: OpenCall, finder: TableFinder, name?: string): Promise<boolean> {
  while (open.extraction?.read) {
    if (open.halted) throw new Refusal(msg("steppedIn"));
    if (open.withdrawals > MOST_WITHDRAWALS) throw new Refusal(msg("nextRestless"));
    const spot = await finder.with(async (table) => {
      const revealed = await run.computer.tables.reveal(table, name);
      return revealed && { ...revealed, document: table.document };
    });
    const covered = new Refusal(msg("nextCovered"));
    if (!spot) throw covered;
    const { at, viewport } = spot;
    const action: InputAction = { type: "click", at, button: "left", count: 1, modifiers: [] };
    const aimed = { action, aim: await run.computer.aim(action, viewport) };
    if (aimed.aim.documents.at(-1)?.id !== spot.document) throw covered;

    // The log stores points in screenshot pixels, so the last screenshot's scale is used although the page has changed
    // since.
    const scale = (run.state.seen?.shot.width ?? viewport.width) / viewport.width;
    const logged = { ...action, at: { x: Math.round(at.x * scale), y: Math.round(at.y * scale) } };
    await carryOut(run, open, { ...describeAim(run, [logged], aimed), shot: undefined }, aimed, true);
    if (run.state.status !== "running") return false;
  }
  return true;
}
