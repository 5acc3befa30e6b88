// A trial is a replay that sends nothing. It ends at its first commit, whatever the user allows elsewhere.

import { english } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { Proposal } from "../schema/pending.ts";
import type { Write } from "../schema/write.ts";
import { isDeed, type Progress } from "../state/replay-progress.ts";
import type { OpenCall, RunState } from "../state/state.ts";
import type { RunContext } from "./context.ts";

/**
 * Whether a trial presses this consequential control unasked, to see its request. It does so only for a plain change that
 * is known to go by a request, because any other may go in a way that can't be held.
 */
export function trialPresses({ replay }: RunState, { consequence, newSites }: Proposal): boolean {
  if (!replay?.trial || replay.driver !== "routine" || newSites.length) return false;
  return consequence === "submit" && !!replay.routine.steps[replay.cursor.step]?.writes?.length;
}

export function trialStopsBefore(state: RunState, open: OpenCall, proposal: Proposal): boolean {
  const { replay } = state;
  return !!replay?.trial && isDeed(replay, proposal.consequence || open.commits) && !trialPresses(state, proposal);
}

/** Ending the run fails the requests that are held. Without `writes`, the proposal's control has not been pressed. */
export function endTrial(run: RunContext, proposal: Proposal, writes: Write[] = []): void {
  const { step } = (run.state.replay as Progress).cursor;
  const conclusion = msg("trialEnded", { number: Math.max(step, 0) + 1 });
  run.record({ type: "interrupted", note: "The trial ended here." });
  const withheld = { step, proposal, writes };
  run.record({ type: "ended", status: "completed", text: english(conclusion), conclusion, withheld });
}
