// A trial is a replay that sends nothing. It ends at its first commit, whatever the user allows elsewhere.

import { english } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { Ending } from "../schema/log.ts";
import type { Proposal } from "../schema/pending.ts";
import { Write } from "../schema/write.ts";
import { isDeed, type Progress } from "../state/replay-progress.ts";
import type { OpenCall, RunState } from "../state/state.ts";
import { writesWith } from "../state/writes.ts";
import type { RunContext } from "./context.ts";

/**
 * Whether a trial presses this consequential control unasked, to see its request. It does so only for a plain change that
 * is known to go by a request, because any other may go in a way that can't be held.
 */
export function trialPresses({ replay }: RunState, { consequence, newSites }: Proposal): boolean {
  if (!replay?.trial || replay.driver !== "routine" || newSites.length) return false;
  const ahead = replay.routine.steps.slice(replay.cursor.step);
  // A file that is chosen in a form leaves only with a later step.
  if (consequence === "upload") return ahead.some(({ writes }) => writes?.length);
  return consequence === "submit" && !!ahead[0]?.writes?.length;
}

export function trialStopsBefore(state: RunState, open: OpenCall, proposal: Proposal): boolean {
  const { replay } = state;
  return !!replay?.trial && isDeed(replay, proposal.consequence || open.commits) && !trialPresses(state, proposal);
}

export function hasTriedToWrite({ replay, writes }: RunState): boolean {
  return !!replay?.trial && writesWith(writes, "refused").length > 0;
}

/** Ends a trial whose page has tried to write, and says whether it did. */
export async function endTrialAtWrite(run: RunContext): Promise<boolean> {
  const { replay, writes } = run.state;
  const refused = replay?.trial ? writesWith(writes, "refused") : [];
  const [first] = refused;
  if (!replay || !first) return false;
  // The gravest request names the deed, where a plain one happened to come first.
  const { proposal } = refused.find(({ consequence }) => consequence !== "submit") ?? first;
  const distinct = refused.filter((write, at) => refused.findIndex(({ kind }) => kind === write.kind) === at);
  const step = replay.writeSteps[first.id] as number;
  await end(run, { step, proposal: proposal as Proposal, writes: distinct.map((write) => Write.parse(write)) });
  return true;
}

/** Ends a trial at a control that it does not press. */
export function endTrialBefore(run: RunContext, proposal: Proposal): Promise<void> {
  run.record({ type: "interrupted", note: "The trial ended here." });
  return end(run, { step: (run.state.replay as Progress).cursor.step, proposal, writes: [] });
}

/** A page may save its form as it goes, so the trial leaves it while its requests are still refused. */
export async function leaveTrialPage({ state, computer }: RunContext): Promise<void> {
  if (state.replay?.trial) await computer.queries.abandonPage();
}

async function end(run: RunContext, withheld: NonNullable<Ending["withheld"]>): Promise<void> {
  await leaveTrialPage(run);
  const conclusion = msg("trialEnded", { number: Math.max(withheld.step, 0) + 1 });
  run.record({ type: "ended", status: "completed", text: english(conclusion), conclusion, withheld });
}
