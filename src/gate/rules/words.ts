// Rules by what a control says, or what it says yes to.

import { countPrices, isPrice } from "../../lexicon/currency.ts";
import { normalise } from "../../lexicon/phrases.ts";
import { hasCue } from "../../lexicon/terms.ts";
import { consequencesIn, mentions, offersForPrice } from "../../lexicon/wording.ts";
import {
  commitsTo,
  entriesOf,
  hasNeighbour,
  isChat,
  isIcon,
  isInLowStakesPlace,
  messageKindIn,
  proposalOf,
  proseOf,
  warningOf,
} from "../rule-input.ts";
import type { Rule } from "./rule.ts";

/** The label says what it does. "Remove" among filters or in a cart is no loss. */
export const command: Rule = (input) => {
  const { label, control, place, name } = input;
  if (label.sense !== "commit") return;
  const isBare = !mentions(name, "topics") && !warningOf(input) && place.kind !== "dialog";
  // On a line of a form that is being edited, it often only drops that line from the draft. If it submits, that is held.
  const isOnDraftLine = control.method === "post" && place.kind === "row" && entriesOf(input).length > 1;
  if (commitsTo(input, "delete") && isBare && (isInLowStakesPlace(input) || isOnDraftLine)) return "pass";
  // Beside a new password, only the button that finishes the form sets it. The others help to fill the field.
  const hasNewPassword = input.fields.some(({ kind }) => kind === "new-password");
  if (commitsTo(input, "security") && hasNewPassword && !control.finishes) return;
  // Until a file has been chosen, "Upload" and "Import" only lead to the choosing, which asks for itself.
  if (commitsTo(input, "upload") && !input.fields.some(({ kind, filled }) => kind === "file" && filled)) return;
  // The request says more than a "Submit" does. "Add payment" may only open a form, or keep a record of one.
  const isVague = commitsTo(input, "submit") && control.method === "post";
  const edits =
    hasCue(name, "adjust") && !mentions(control.labels.join(". "), "verbs") && !commitsTo(input, "security");
  return isVague || edits ? undefined : label.consequence;
};

/** "$4.99" and "Watch for $3.99" say what they charge. */
export const price: Rule = (input) => {
  const { control, name } = input;
  if (control.kind !== "button" || countPrices(name) !== 1 || mentions(name, "freelyRemovable")) return;
  return (isPrice(name) || offersForPrice(name)) && !isInLowStakesPlace(input) ? "pay" : undefined;
};

/** A card often goes by a payment provider's frame, and a new password would pass as a sign-in. */
export const credentials: Rule = ({ control, label, fields }) => {
  if (!control.finishes || label.sense === "harmless" || label.sense === "cancel") return;
  const count = (kind: string): number => fields.filter((field) => field.kind === kind && field.filled).length;
  if (count("card") > 0) return "pay";
  return count("new-password") > 0 || count("password") > 1 ? "security" : undefined;
};

/** "Yes" and "OK" mean whatever they answer. So does the "Leave" under "Leave this workspace?". */
export const answer: Rule = (input) => {
  const { label, place, name, control } = input;
  const agrees = (label.sense === "assent" || label.sense === "continue") && !hasCue(name, "adjust");
  if (agrees && warningOf(input) === "pay") return "pay";
  if (entriesOf(input).length > (place.kind === "dialog" ? 1 : 0)) return;
  const echoes = label.sense === "cancel" && !isIcon(input) && normalise(proseOf(input)).includes(normalise(name));
  const isYes = agrees || (echoes && place.kind === "dialog" && !hasNeighbour(input, "commit", "assent", "continue"));
  if (!isYes) return;
  // "OK" under "Your message was sent" only dismisses it. A question also offers a way to decline.
  const hasWayOut = hasNeighbour(input, "cancel", "harmless");
  const hasQuestion = /[?？؟]/.test(proseOf(input));
  const isAsked =
    place.kind === "dialog"
      ? hasQuestion || hasNeighbour(input, "cancel")
      : hasQuestion && hasWayOut && !control.method;
  if (isAsked) return proposalOf(input);
  return hasWayOut && input.fields.length === 0 ? warningOf(input) : undefined;
};

/** The button that finishes a written message sends it, perhaps by WebSocket, be it "Reply" or an arrow. */
export const finishedMessage: Rule = (input) => {
  const { control, label, name, gesture } = input;
  const written = entriesOf(input).filter(({ filled }) => filled);
  if (gesture !== "press" || control.method === "post" || written.length === 0) return;
  if (label.sense === "topic") return consequencesIn(name, "topics").find((kind) => kind === "send" || kind === "post");
  if (!control.finishes || label.sense !== "unknown" || entriesOf(input).length > 1) return;
  const isChatBox = isChat(input) || (!name && !control.method && written[0]?.kind === "editor");
  return messageKindIn(written[0]?.label ?? "", "verbs", "topics") ?? (isChatBox ? "send" : undefined);
};
