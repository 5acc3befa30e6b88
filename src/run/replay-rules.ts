// What a replay adds to the gate.

import { MessageError } from "../base/english.ts";
import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { Proposal } from "../schema/pending.ts";
import type { PreApprovals } from "../schema/replay.ts";
import { commits } from "../state/replay-progress.ts";
import type { OpenCall, RunState } from "../state/state.ts";
import type { RunContext } from "./context.ts";

/** The approvals given ahead for the step under way. A model's actions have none. */
export function preApprovalsFor({ replay, open }: RunState): PreApprovals["steps"] {
  if (replay?.driver !== "routine" || !open.length) return [];
  return replay.standing?.steps.filter(({ step }) => step === replay.cursor.step) ?? [];
}

export function isPreApproved(state: RunState, { site, consequence, newSites }: Proposal): boolean {
  return (
    !newSites.length && preApprovalsFor(state).some((each) => each.site === site && each.consequence === consequence)
  );
}

/** Whether an action would reach another element than the one that was found for it. */
export function misses({ pinnedTo }: OpenCall, { element }: Proposal): boolean {
  return !!pinnedTo && pinnedTo !== element;
}

export function refuseOverreach({ replay, open }: RunState, { consequence }: Proposal): void {
  if (replay?.driver !== "repair" || !consequence) return;
  const { step } = replay.cursor;
  if (!commits(replay.routine.steps[step])) throw new Refusal(msg("beyondStep"));
  if (replay.committed.includes(step) && !open[0]?.acting) throw new Refusal(msg("stepTwice"));
}

/** Tells a batch of a commit that is about to be made. */
export async function announce(run: RunContext, open: OpenCall, proposal: Proposal): Promise<void> {
  const { replay } = run.state;
  const isRepair = replay?.driver === "repair" && commits(replay.routine.steps[replay.cursor.step]);
  if (!replay?.batch || !(proposal.consequence || open.commits || isRepair)) return;
  const { hooks } = run;
  if (!hooks) throw new MessageError(msg("rowOrphaned"));
  await hooks.before(replay.cursor.step);
}
