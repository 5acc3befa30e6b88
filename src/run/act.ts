import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { covers, needsApproval } from "../gate/decide.ts";
import { expandSecrets, secretsNamedIn } from "../gate/secrets/placeholders.ts";
import { secretsFor } from "../gate/secrets/scope.ts";
import type { Aim } from "../ports/computer.ts";
import type { Action, InputAction } from "../schema/actions.ts";
import { isInput } from "../schema/is-input.ts";
import type { Proposal } from "../schema/pending.ts";
import type { OpenCall } from "../state/state.ts";
import { approvalOf, confirmsApprovedDeed } from "./approved-deed.ts";
import { carryingQuestion } from "./carrying.ts";
import type { RunContext } from "./context.ts";
import { type Aimed, describeAim, proposeActions } from "./propose.ts";
import { treatNoted } from "./recorder.ts";
import { announce, isPreApproved, misses, refuseOverreach } from "./replay-rules.ts";
import { endTrialBefore, trialPresses, trialStopsBefore } from "./trial.ts";
import { withGivenSecrets } from "./type-given-secrets.ts";

export const MOST_WITHDRAWALS = 2;

/**
 * Between the judging and the press, the user stepped in, or something else came under the pointer or got the focus.
 */
class Withdrawn extends Error {}

/** Judges one action against the live page, and does it or waits for the user. */
export async function act(run: RunContext, open: OpenCall, action: Action): Promise<void> {
  if (!isInput(action)) {
    if (action.type === "wait") await run.computer.wait(action.seconds);
    return run.record({ type: "acted", step: { action }, outcome: "done" });
  }
  if (open.withdrawals > MOST_WITHDRAWALS) throw new Refusal(msg("targetRestless"));

  const { proposal, aimed } = await proposeActions(run, open);
  await carryOut(run, open, proposal, aimed as Aimed);
}

/**
 * Does the proposal's first action, or waits for the user. With `within`, a tool has proposed the action as part of
 * its own call.
 */
export async function carryOut(
  run: RunContext,
  open: OpenCall,
  proposal: Proposal,
  { aim, action: placed }: Aimed,
  within?: true,
): Promise<void> {
  // The user added an instruction while the page was being looked at.
  if (open.halted) return;
  // The log gets the action as it is really done, which includes any keys and mouse button that are held down.
  const step = { action: proposal.actions[0] as Action };
  const input = withGivenSecrets(run, withSecrets(run, placed, aim), aim);
  if (misses(open, proposal)) throw new Refusal(msg("targetReplaced"));
  if (trialStopsBefore(run.state, open, proposal)) return endTrialBefore(run, proposal);
  const carrying = carryingQuestion(run, open, proposal, aim.mark?.value);
  if (carrying) return run.waitFor({ kind: "action", proposal: carrying });
  const confirms = confirmsApprovedDeed(run, open, proposal, aim);
  if (!confirms && !passes(run, open, proposal)) return run.waitFor({ kind: "action", proposal });

  const { target, consequence, element } = proposal;
  const approved = confirms ? "earlier" : approvalOf(run, open, proposal);
  const mark = run.pageRedactor.data(aim.mark, treatNoted);
  await announce(run, open, proposal);
  const entry = { type: "acting", step, target, consequence, mark, within, element, approved } as const;
  await run.recordDurably(entry, !!consequence || open.commits);
  run.guard.noteInput({ aimed: { aim, action: placed }, proposal }, input.type === "type" ? input.text : undefined);
  const confirm = (now: Aim): void => {
    if (open.halted) throw new Withdrawn();
    const sameDocument = now.documents.at(-1)?.id === aim.documents.at(-1)?.id;
    const latest = describeAim(run, proposal.actions, { action: placed, aim: now });
    if (!sameDocument || misses(open, latest) || latest.consequence !== consequence) throw new Withdrawn();
    // A confirmation shares the earlier approval only on the element that was judged.
    if (confirms ? latest.element !== element : !passes(run, open, latest)) throw new Withdrawn();
  };
  // A second click on such a control would do the thing twice.
  const doubled = !!consequence && input.type === "click" && input.count > 1;
  try {
    const redact = (text: string): string => run.redactor.text(text);
    await run.computer.perform(doubled ? { ...input, count: 1 } : input, { confirm, secret: input !== placed, redact });
    const note = doubled ? msg("clickedOnce") : undefined;
    run.record({ type: "acted", step, outcome: "done", note, within });
  } catch (error) {
    if (!(error instanceof Withdrawn)) throw error;
    run.record({ type: "acted", step, outcome: "withdrawn", within });
  }
}

/** Whether the step may be done without asking now. Throws if the user approved something that has since changed. */
export function passes(run: RunContext, open: OpenCall, proposal: Proposal): boolean {
  refuseOverreach(run.state, proposal);
  if (run.state.config.refusesWrites && proposal.consequence) throw new Refusal(msg("changesRefused"));
  if (isPreApproved(run.state, proposal) || trialPresses(run.state, proposal)) return true;
  if (!open.approved)
    return endsApprovedGesture(run, proposal) || !needsApproval(proposal, open.reviewed, run.permissions);
  if (covers(open.approved, proposal, run.state.reopened)) return true;
  throw new Refusal(msg("approvalVoid"));
}

/** A press and its release are one click, and are asked about once. */
function endsApprovedGesture({ state: { held } }: RunContext, proposal: Proposal): boolean {
  const [action] = proposal.actions;
  return action?.type === "drag" && !!action.held && !!held.approved && covers(held.approved, proposal, false);
}

/** Puts the values of secrets in place of their placeholders. An action that names none is returned as it is. */
function withSecrets(run: RunContext, action: InputAction, { documents }: Aim): InputAction {
  if (action.type !== "type") return action;
  const names = secretsNamedIn(action.text, run.environment.secrets());
  if (!names.length) return action;
  // Only the origin counts, and not the address, since a sandboxed document may hold content that its site doesn't trust.
  const allowed = secretsFor(documents.at(-1)?.origin ?? "", run.environment.secrets());
  const foreign = names.find((name) => !allowed.some((secret) => secret.name === name));
  if (foreign) throw new Refusal(msg("secretElsewhere", { name: foreign }));
  return { ...action, text: expandSecrets(action.text, allowed) };
}
