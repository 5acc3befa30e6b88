// One deed is one question, also where the page has it confirmed in a dialog and sends it with a later press.
import type { Aim } from "../ports/computer.ts";
import type { EntryOf } from "../schema/log.ts";
import type { Proposal } from "../schema/pending.ts";
import type { OpenCall } from "../state/state.ts";
import type { RunContext } from "./context.ts";
import { isPreApproved } from "./replay-rules.ts";

/** Whether the press only confirms what the user approved for the input before it, which has sent nothing yet. */
export function confirmsApprovedDeed(
  { state, permissions }: RunContext,
  { approved }: OpenCall,
  { element, consequence, newSites }: Proposal,
  { inspection, documents }: Aim,
): boolean {
  const { element: before, unspent } = state.writes.input ?? {};
  if (!unspent || approved || newSites.length || permissions.ask === "every") return false;
  if (before === element) return !!state.dialogPass && consequence === unspent.consequence;
  const isInDialog = inspection.signals?.place.kind === "dialog" && !!before?.startsWith(`${documents.at(-1)?.id}/`);
  const asksNoMore = !consequence || consequence === "submit" || consequence === unspent.consequence;
  // A dialog after a payment or a message may offer something new, or name another amount, so it is asked about.
  return isInDialog && asksNoMore && (unspent.consequence === "delete" || unspent.consequence === "submit");
}

/** Whether the writes that a step causes share an approval, and whether the user was asked about this very step. */
export function approvalOf(
  { state, permissions }: RunContext,
  open: OpenCall,
  proposal: Proposal,
): EntryOf<"acting">["approved"] {
  // An approval that only granted a site says nothing of what the step sends there.
  if (open.approved && (proposal.consequence || permissions.ask === "every" || open.call.checks.length)) return "asked";
  const repeatsForDialog = !!state.dialogPass && !!proposal.element && state.writes.input?.element === proposal.element;
  const endsGesture = !!state.held.approved?.consequence;
  return repeatsForDialog || endsGesture || isPreApproved(state, proposal) ? "earlier" : undefined;
}
