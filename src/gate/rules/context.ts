// Rules for a control whose own words don't tell: the fields, the prose and the buttons around it do.

import { countPrices } from "../../lexicon/currency.ts";
import { hintsAtAlert, hintsAtLowStakes, hintsAtLowStakesPlace, hintsAtMain } from "../../lexicon/hints.ts";
import { hasCue, termsOf } from "../../lexicon/terms.ts";
import { consequencesIn, meaningOf, mentions } from "../../lexicon/wording.ts";
import type { Consequence } from "../../schema/consequence.ts";
import {
  asksQuestion,
  consequenceOfFields,
  entriesOf,
  hasField,
  hasNeighbour,
  isIcon,
  isInLowStakesPlace,
  offersWayOut,
  proposalOf,
  proseOf,
  type RuleInput,
  warningOf,
} from "../rule-input.ts";
import type { Rule } from "./rule.ts";

const among = (kinds: Consequence[], found: (Consequence | undefined)[]): Consequence | undefined =>
  found.find((kind) => kind && kinds.includes(kind));

export const weightyFields: Rule = (input) => (input.control.finishes ? consequenceOfFields(input) : undefined);

/** "OK" under "Your message was sent" only dismisses the message. A real question would also offer a way to decline. */
export const notice: Rule = (input) => {
  const { label, control, fields } = input;
  const isAnswer = (label.sense === "continue" || label.sense === "assent") && !control.method && fields.length === 0;
  const isAsked = asksQuestion(input) || offersWayOut(input) || /^(pay|send)$/.test(warningOf(input) ?? "");
  return isAnswer && !isAsked && hasCue(proseOf(input), "done") ? "harmless" : undefined;
};

/** "Apply" does what the list beside it shows, and "Save" sets the safeguards above it. */
export const chosenOptions: Rule = (input) => {
  const { control, fields, label } = input;
  if (!control.finishes || isInLowStakesPlace(input)) return;
  const options = fields.filter(({ kind }) => kind === "option");
  const command = consequencesIn(options.map(({ chosen }) => chosen ?? "").join(". "), "verbs");
  const words = label.sense === "assent" ? options.map(({ label, chosen }) => `${label}. ${chosen ?? ""}`) : [];
  const safeguards = consequencesIn(
    words.filter((text) => !mentions(text, "freelyRemovable")).join(". "),
    "verbs",
    "topics",
  );
  return among(["delete", "send", "post"], command) ?? among(["security", "share", "grant"], safeguards);
};

/** "Next" and "OK" go on to another step, unless they are the answer to a proposal. */
export const continueWords: Rule = (input) => {
  const { label, place, control } = input;
  if (label.sense !== "continue") return;
  const entries = entriesOf(input);
  const warnings = consequencesIn(proseOf(input), "warnings");
  // "By continuing you agree to our terms" stands under most sign-in forms.
  const warning = warnings.find((kind) => kind !== "sign" || entries.length === 0);
  if (warning) return warning;
  // Under "Confirm payment" there is no further step.
  const title = meaningOf(place.heading);
  const isLastStep = title.sense === "commit" && mentions(place.heading, "assent") && !hasCue(place.heading, "adjust");
  if (isLastStep && entries.length < 2 && among(["pay", "order", "delete"], [title.consequence]))
    return title.consequence;
  const inDialog = place.kind === "dialog";
  const commands = consequencesIn(inDialog ? place.heading : "", "verbs");
  if (entries.length === 0) {
    const isAsked = (asksQuestion(input) && (inDialog || !control.method)) || offersWayOut(input);
    return commands[0] ?? (isAsked ? answerTo(input) : undefined) ?? "harmless";
  }
  if (!control.finishes) return "harmless";
  const topics = consequencesIn(
    `${entries.map((field) => field.label).join(". ")}. ${proseOf(input)}`,
    "verbs",
    "topics",
  );
  if (hasField(input, "code", "password")) return among(["pay", "order", "delete"], topics) ?? "harmless";
  const sole = entries.length === 1 ? among(hasField(input, "email") ? ["subscribe", "share"] : [], topics) : undefined;
  return commands[0] ?? sole ?? (inDialog ? among(["delete", "send", "post"], topics) : undefined) ?? "harmless";
};

/** "Yes", "Save" and "Confirm" mean whatever the dialog or section around them proposes. */
export const assent: Rule = (input) => {
  const { label, place, name, control } = input;
  if (label.sense !== "assent") return;
  const warning = warningOf(input);
  const hasPrice = countPrices(place.text) > 0;
  const adjusts = hasCue(name, "adjust");
  if (isInLowStakesPlace(input) && !warning && (place.kind === "dialog" || !hasPrice || adjusts)) return "harmless";
  if (!adjusts) return (hasPrice ? (proposalOf(input) ?? "pay") : undefined) ?? answerTo(input);
  // "Add a line" on an invoice and "Change" beside an address pay nothing.
  const proposal = proposalOf(input);
  const isBesideMoney = (proposal === "pay" || proposal === "order") && !control.method;
  return warning ?? (isBesideMoney ? undefined : proposal);
};

/** An unknown label needs approval if it is on the only button under a warning, a command or a price. */
export const unknownWords: Rule = (input) => {
  const { label, control, place, name } = input;
  if (control.kind !== "button" || (label.sense !== "unknown" && label.sense !== "topic")) return;
  if (hasNeighbour(input, "commit", "assent") && !control.red) return;
  if (place.kind === "dialog") {
    const isMain = control.finishes || control.red || (name && (asksQuestion(input) || offersWayOut(input)));
    if (!isMain || isInLowStakesPlace(input)) return;
    return hintsAtAlert(place.hints) || control.red || place.buttons.length === 1 ? answerTo(input) : proposalOf(input);
  }
  const isOneOfMany = hasNeighbour(input, "unknown", "topic") && !control.red && !hintsAtMain(control.hints);
  if (!name || isOneOfMany || place.kind === "navigation") return;
  // "Get new backup codes": a longer label is more likely a command with an unknown verb than a section's name.
  if (label.sense === "topic" && isCommandAbout(name)) return label.consequence;
  if (control.red && place.kind === "row") return "delete";
  const charge = countPrices(place.text) > 0 && place.kind === "section" && !isIcon(input) ? "pay" : undefined;
  return (
    warningOf(input) ??
    consequencesIn(place.heading, "verbs")[0] ??
    charge ??
    (asksQuestion(input) ? proposalOf(input) : undefined)
  );
};

/** "Reply" or "Sign up" only opens a form, until it finishes one. So does any button under a written message. */
export const finishedDraft: Rule = (input) => {
  const { control, label, gesture, name } = input;
  const written = entriesOf(input).filter((field) => field.filled || gesture === "enter");
  if (label.sense === "topic" && (control.method || written.length > 0)) return label.consequence;
  if (!control.finishes) return;
  const about = consequencesIn(written.map((field) => field.label).join(". "), "verbs", "topics")[0];
  const isDraft =
    written.some(({ kind }) => kind === "editor" || kind === "email") && (label.sense === "unknown" || !name);
  if (hasField(input, "password")) return about === "security" ? undefined : about;
  if (about || control.kind === "field") return about;
  if (isDraft) return "send";
  const isUnread = gesture === "press" && label.sense === "unknown" && !control.method && written.length > 0;
  return isUnread ? "submit" : undefined;
};

/** A control that can't be understood needs approval if it writes to the server, or is a button with no name at all. */
export const failSafe: Rule = (input) => {
  const { control, name, place, fields, address } = input;
  if (control.method && (hintsAtLowStakes(address) || hintsAtLowStakesPlace(place.hints))) return "harmless";
  const onlyChooses = fields.length > 0 && entriesOf(input).length === 0 && input.label.sense === "assent";
  const looksNothingUp =
    hasField(input, "email", "editor") || (fields.length === 0 && input.label.sense !== "continue");
  if (control.method === "get") return looksNothingUp || !name ? "submit" : undefined;
  if (control.method === "script" && onlyChooses) return "harmless";
  if (control.method) return proposalOf(input) ?? "submit";
  if (control.kind !== "button" || !isIcon(input)) return;
  if (control.finishes && entriesOf(input).some(({ filled }) => filled)) return "submit";
  if (name || isInLowStakesPlace(input)) return;
  if (control.red) return "delete";
  return place.kind === "row" || place.kind === "section" ? "submit" : undefined;
};

function isCommandAbout(name: string): boolean {
  const [first] = termsOf(name);
  return name.split(" ").length > 2 && first !== undefined && first.start > 0 && !/\d|^(my|your|all) /i.test(name);
}

/** What confirming would commit the user to. A confirmation that doesn't say what it is for is not trusted. */
function answerTo(input: RuleInput): Consequence | undefined {
  const { place, control } = input;
  const proposal = proposalOf(input);
  if (proposal) return proposal;
  if (place.kind === "dialog" && control.red) return "delete";
  const isChoice = offersWayOut(input) && input.fields.length === 0 && place.text !== "";
  const isAsked = isChoice || (place.kind === "dialog" && asksQuestion(input));
  const isSlight =
    mentions(proseOf(input), "freelyRemovable") ||
    meaningOf((place.heading || place.text).replace(/[?？؟]/g, "")).sense === "harmless";
  return isAsked && !isSlight ? "submit" : undefined;
}
