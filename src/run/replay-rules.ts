// What a replay adds to the gate.

import { MessageError } from "../base/english.ts";
import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { Proposal } from "../schema/pending.ts";
import type { PreApprovals } from "../schema/replay.ts";
import { commits, isDeed, writesOfSteps } from "../state/replay-progress.ts";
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

/** Whether the user has made the page send the current step's write, as by pressing its button while a question waited. */
export function userDidStep(state: RunState): boolean {
  const { cursor, routine } = state.replay ?? {};
  if (cursor?.phase !== "pressed" || !/^(click|press)$/.test(routine?.steps[cursor.step]?.do ?? "")) return false;
  return writesOfSteps(state, cursor.step).some(({ byUser }) => byUser);
}

export function refuseOverreach(state: RunState, { consequence }: Proposal): void {
  const { replay, open } = state;
  if (replay?.driver === "routine" && !open[0]?.acting && userDidStep(state)) throw new Refusal(msg("stepTwice"));
  if (replay?.driver !== "repair" || !consequence) return;
  const { step } = replay.cursor;
  if (!commits(replay.routine.steps[step])) throw new Refusal(msg("beyondStep"));
  if (replay.committed.includes(step) && !open[0]?.acting) throw new Refusal(msg("stepTwice"));
}

/** Tells a batch of a consequential press, whose deed may go by WebSocket or stay in the page, where no write shows it. */
export async function announce(run: RunContext, open: OpenCall, proposal: Proposal): Promise<void> {
  const { replay } = run.state;
  if (!replay?.batch || !isDeed(replay, proposal.consequence || open.commits)) return;
  const { hooks } = run;
  if (!hooks) throw new MessageError(msg("rowOrphaned"));
  await hooks.before(replay.flow.pass);
}
