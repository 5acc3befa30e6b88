// A model's input is meant for the page in its screenshot, as changed by its own turn and by nothing else.

import { Refusal, Unseen } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { Aim, TurnSoFar } from "../ports/computer.ts";
import type { Action, InputAction } from "../schema/actions.ts";
import { isInput } from "../schema/is-input.ts";
import { pressedPointsOf, toPage } from "../schema/points.ts";
import type { Call, Viewport } from "../schema/turn.ts";
import type { OpenCall } from "../state/state.ts";
import type { RunContext } from "./context.ts";
import { toolNamed } from "./find-tool.ts";

/** Aims the call's next input, and refuses it where it would reach what the model has not seen. */
export async function aimAsSeen(run: RunContext, open: OpenCall, action: InputAction, seen: Viewport): Promise<Aim> {
  // A page that was opened anew has no snapshot. What the user approved there is found again by its description.
  const turn = run.state.reopened ? undefined : turnSoFar(run, open, seen);
  try {
    return await run.computer.aim(action, seen, turn);
  } catch (error) {
    if (!(error instanceof Unseen) || !open.approved) throw error;
    throw new Refusal(msg("approvalVoid"));
  }
}

const actionsOf = (call: Call): Action[] => (call.kind === "actions" ? call.actions : []);

function turnSoFar(run: RunContext, open: OpenCall, viewport: Viewport): TurnSoFar {
  const { conversation, open: unfinished, seen } = run.state;
  const { calls = [] } = conversation.findLast((message) => message.kind === "turn")?.turn ?? {};
  const changesPage = (call: Call): boolean =>
    call.kind === "tool" ? !!toolNamed(run, call.name)?.changesPage : call.actions.some(isInput);
  const own = actionsOf(open.call);
  // A withdrawn press has moved the pointer, and the page may have answered that.
  const touched =
    open.withdrawals > 0 ||
    own.slice(0, open.done).some(isInput) ||
    calls.slice(0, -unfinished.length).some(changesPage);
  const coming = [...own.slice(open.done), ...unfinished.slice(1).flatMap(({ call }) => actionsOf(call))];
  const scale = viewport.width / (seen?.shot?.width ?? viewport.width);
  const later = coming.filter(isInput).slice(1);
  return { touched, ahead: touched ? [] : later.flatMap((action) => pressedPointsOf(toPage(action, scale))) };
}
