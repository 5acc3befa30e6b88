import type { OpenCall } from "../state/state.ts";
import { passes } from "./act.ts";
import { approvalOf } from "./approved-deed.ts";
import { carryingQuestion } from "./carrying.ts";
import type { RunContext } from "./context.ts";
import { prepareTool } from "./find-tool.ts";
import { proposeTool } from "./propose.ts";
import { announce } from "./replay-rules.ts";
import { endTrialBefore, trialStopsBefore } from "./trial.ts";

/** Calls a function tool. One that has a risk passes the same gate as an action. */
export async function useTool(run: RunContext, open: OpenCall, tool: { name: string; args: unknown }): Promise<void> {
  const step = { tool };
  const prepared = prepareTool(run, tool.name, tool.args);
  const proposal = prepared.risk && (await proposeTool(run, tool));
  // The user added an instruction while the page was being looked at.
  if (open.halted) return;
  if (proposal) {
    if (trialStopsBefore(run.state, open, proposal)) return endTrialBefore(run, proposal);
    const carrying = carryingQuestion(run, open, proposal);
    if (carrying) return run.waitFor({ kind: "action", proposal: carrying });
    if (!passes(run, open, proposal)) return run.waitFor({ kind: "action", proposal });
    if (proposal.consequence) await announce(run, open, proposal);
    const { target, consequence } = proposal;
    const approved = approvalOf(run, open, proposal);
    await run.recordDurably({ type: "acting", step, target, consequence, approved }, !!consequence);
    run.guard.noteInput();
    if (open.halted) return run.record({ type: "acted", step, outcome: "withdrawn" });
  }
  const result = await prepared.use(run, { open, proposal });
  if (!result) return;
  const { note, findings, usage, replay, afterwards, outcome = "done" } = result;
  run.record({ type: "acted", step, outcome, note, findings, usage, replay });
  afterwards?.();
}
