import { Refusal } from "../ports/computer.ts";
import { replay } from "../routines/play/driver.ts";
import { isInput } from "../schema/actions.ts";
import { stepsOf } from "../state/fold.ts";
import { isReplaying } from "../state/replay-progress.ts";
import type { OpenCall } from "../state/state.ts";
import { toolNamed } from "../tools/index.ts";
import { act } from "./act.ts";
import type { RunContext } from "./context.ts";
import { observe } from "./disclose.ts";
import { holdAtLimit } from "./limits.ts";
import { plan } from "./model-driver.ts";
import { settleChecks } from "./safety-checks.ts";
import { useTool } from "./use-tool.ts";

/**
 * Works until the run ends or waits for the user. Each pass reads the state and records one transition, so the loop
 * can be cut off anywhere and entered again.
 */
export async function advance(run: RunContext): Promise<void> {
  while (run.state.status === "running") {
    run.signal.throwIfAborted();
    const [open] = run.state.open;
    if (run.state.open.some(({ acknowledged }) => !acknowledged)) await settleChecks(run);
    else if (open) await serve(run, open);
    else if (isReplaying(run.state)) await replay(run);
    else if (run.state.stale) await observe(run, (observation) => ({ type: "observed", observation }));
    else if (!holdAtLimit(run)) await plan(run);
  }
}

async function serve(run: RunContext, open: OpenCall): Promise<void> {
  const step = stepsOf(open.call)[open.done];
  if (!step || open.halted) return close(run, open);
  run.show({ kind: "acting" });
  try {
    if (open.call.problem) throw new Refusal(open.call.problem);
    if (run.state.config.readOnly && open.call.kind === "actions" && open.call.actions.some(isInput)) {
      throw new Refusal("The user only asked a question, so the page may be read, and not touched.");
    }
    if ("action" in step) await act(run, open, step.action);
    else await useTool(run, open, step.tool);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    run.record({ type: "acted", step, outcome: "refused", note: refusalNote(open, error.message) });
  }
}

async function close(run: RunContext, { call, halted }: OpenCall): Promise<void> {
  if (call.routine) run.record({ type: "result" });
  else if (call.kind === "tool" && (halted || !toolNamed(run, call.name)?.changesPage)) run.record({ type: "result" });
  else await observe(run, (observation) => ({ type: "result", observation }));
}

function refusalNote({ call, done }: OpenCall, reason: string): string {
  if (call.routine) return reason;
  const count = stepsOf(call).length;
  if (count === 1 || done === 0) return `Nothing of this call was done. ${reason}`;
  return `The first ${done} of ${count} actions were done, and the rest were not. ${reason}`;
}
