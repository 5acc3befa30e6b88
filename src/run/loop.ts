import { Refusal } from "../base/errors.ts";
import { joined, type Message, msg } from "../base/message.ts";
import { isInput } from "../schema/is-input.ts";
import { stepsOf } from "../state/fold.ts";
import type { OpenCall } from "../state/state.ts";
import { act } from "./act.ts";
import type { RunContext } from "./context.ts";
import { observe } from "./disclose.ts";
import { showingOf, toolNamed } from "./find-tool.ts";
import { settleChecks } from "./safety-checks.ts";
import { useTool } from "./use-tool.ts";
import { settleWrites, writesWait } from "./writes.ts";

/**
 * Works until the run ends or waits for the user. Each pass reads the state and records one transition, so the loop
 * can be cut off anywhere and entered again.
 */
export async function advance(run: RunContext): Promise<void> {
  while (run.state.status === "running") {
    run.signal.throwIfAborted();
    const [open] = run.state.open;
    if (writesWait(run.state)) await settleWrites(run);
    else if (run.state.open.some(({ acknowledged }) => !acknowledged)) await settleChecks(run);
    else if (open) await serve(run, open);
    else await run.environment.driver(run.state).decide(run);
  }
}

async function serve(run: RunContext, open: OpenCall): Promise<void> {
  const step = stepsOf(open.call)[open.done];
  if (!step || open.halted) return close(run, open);
  run.show({ kind: "acting" });
  try {
    if (open.call.problem) throw new Refusal(open.call.problem);
    if (run.state.config.readOnly && open.call.kind === "actions" && open.call.actions.some(isInput)) {
      throw new Refusal(msg("onlyAsked"));
    }
    if ("action" in step) await act(run, open, step.action);
    else await useTool(run, open, step.tool);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    run.record({ type: "acted", step, outcome: "refused", note: refusalNote(open, error.coded) });
  }
}

async function close(run: RunContext, { call, halted, observes, expansion, tried }: OpenCall): Promise<void> {
  const showing = call.kind === "tool" && (tried || expansion) ? showingOf(run, call) : undefined;
  const mayHaveChangedPage = call.kind === "actions" || (!halted && toolNamed(run, call.name)?.changesPage);
  if (!observes || !(mayHaveChangedPage || showing)) return run.record({ type: "result" });
  const shown = call.kind === "actions" ? ({ screen: true } as const) : showing;
  await observe(run, (observation) => ({ type: "result", observation }), shown);
}

function refusalNote({ call, done, reports }: OpenCall, reason: Message): Message {
  if (!reports) return reason;
  const count = stepsOf(call).length;
  if (count === 1 || done === 0) return joined(msg("nothingDone"), reason);
  return joined(msg("partlyDone", { done, count }), reason);
}
