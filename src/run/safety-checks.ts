// A provider's safety checks are about its whole turn. Nothing of the turn is done or captured until they are answered.
import { Blocked, Refusal } from "../base/errors.ts";
import type { Proposal } from "../schema/pending.ts";
import type { OpenCall } from "../state/state.ts";
import type { RunContext } from "./context.ts";
import { emptyProposal, proposeActions, proposeTool } from "./propose.ts";
import { summarize } from "./summary.ts";

/** Asks the user about all the checks of the turn at once, or drops the turn if they were declined. */
export async function settleChecks(run: RunContext): Promise<void> {
  const { open, checksDeclined } = run.state;
  // A call's result would have to acknowledge its checks, so the conversation begins anew without the call.
  if (checksDeclined) return run.record({ type: "restarted", summary: summarize(run.journal) });
  const flagged = open.filter(({ acknowledged }) => !acknowledged);
  const checks = flagged.flatMap(({ call }) => call.checks);
  const comesNext = flagged.length === 1 && flagged[0] === open[0];
  const proposal = comesNext ? await proposalIfPossible(run, open[0] as OpenCall) : undefined;
  if (proposal) run.waitFor({ kind: "check", checks, proposal });
  else run.waitFor({ kind: "check", checks, proposal: stepsAlone(run, flagged), checksOnly: true });
}

/** Whatever is wrong with the call is reported when its time comes, and must not keep the checks from the user. */
async function proposalIfPossible(run: RunContext, open: OpenCall): Promise<Proposal | undefined> {
  const { call } = open;
  if (call.problem || open.halted) return undefined;
  try {
    const proposal = call.kind === "tool" ? await proposeTool(run, call) : (await proposeActions(run, open)).proposal;
    return open.halted ? undefined : proposal;
  } catch (error) {
    if (error instanceof Refusal || error instanceof Blocked) return undefined;
    throw error;
  }
}

/** What the calls ask for, without looking at what that would reach in the page. */
function stepsAlone(run: RunContext, flagged: OpenCall[]): Proposal {
  const calls = flagged.map(({ call }) => call);
  const actions = calls.flatMap((call) => (call.kind === "actions" ? call.actions : []));
  const tool = actions.length ? undefined : calls.find((call) => call.kind === "tool");
  return { ...emptyProposal(run), actions, tool: tool && { name: tool.name, args: tool.args } };
}
