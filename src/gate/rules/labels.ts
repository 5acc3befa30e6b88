// Rules by what a control is called, for its user or its developer.

import { countPrices } from "../../lexicon/currency.ts";
import { consequenceOfHints, hintsAtDanger, hintsAtHarmless, hintsAtLowStakes } from "../../lexicon/hints.ts";
import { normalise } from "../../lexicon/phrases.ts";
import { consequencesIn, mentions, offersForPrice } from "../../lexicon/wording.ts";
import type { Consequence } from "../../schema/consequence.ts";
import {
  consequenceOfFields,
  entriesOf,
  hasNeighbour,
  isCalendarDay,
  isIcon,
  isInLowStakesPlace,
  proposalOf,
  proseOf,
  warningOf,
} from "../rule-input.ts";
import type { Rule } from "./rule.ts";

const ENDABLE: (Consequence | undefined)[] = ["pay", "order", "subscribe", "security", "grant", "delete"];

/** The label says what it does. "Remove" among filters or in a cart is no loss. */
export const committing: Rule = (input) => {
  const { label, control, place } = input;
  if (label.sense !== "commit") return;
  const isAmongThem = isInLowStakesPlace(input) || hintsAtLowStakes(control.hints);
  const isBare = !mentions(input.name, "topics") && !warningOf(input) && place.kind !== "dialog";
  if (label.consequence === "delete" && isAmongThem && isBare) return "harmless";
  return label.consequence === "submit" ? (consequenceOfFields(input) ?? "submit") : label.consequence;
};

export const deleteRequest: Rule = (input) =>
  input.control.method === "delete" && !isInLowStakesPlace(input) && !hintsAtHarmless(input.address)
    ? "delete"
    : undefined;

/** One price on a button is what it charges. Two are a range to filter by. */
export const price: Rule = (input) => {
  const { control, name, label } = input;
  if (control.kind !== "button" || countPrices(name) !== 1 || mentions(name, "freelyRemovable") || isCalendarDay(input))
    return;
  return (label.sense !== "harmless" || offersForPrice(name)) && !isInLowStakesPlace(input) ? "pay" : undefined;
};

/** A bare "Cancel" or "Clear" backs out, unless it is the very thing asked about, or stands on the row of a booking. */
export const cancelling: Rule = (input) => {
  const { label, name, place, control } = input;
  if (label.sense !== "cancel") return;
  const isOnlyCommand = !hasNeighbour(input, "commit", "assent", "continue") && entriesOf(input).length === 0;
  if (!isOnlyCommand || isIcon(input) || isInLowStakesPlace(input)) return "harmless";
  const isEchoed = normalise(proseOf(input)).includes(normalise(name).split(" ")[0] ?? "");
  const isUnderBin = consequencesIn(place.heading, "verbs")[0] === "delete";
  const isMeant =
    isEchoed ||
    (place.kind !== "dialog" &&
      (place.kind === "row" ||
        control.red ||
        warningOf(input) === "delete" ||
        isUnderBin ||
        control.method === "post"));
  return isMeant && (ENDABLE.includes(proposalOf(input)) || (isEchoed && place.kind === "dialog" && control.red))
    ? "delete"
    : "harmless";
};

export const harmless: Rule = ({ label }) => (label.sense === "harmless" ? "harmless" : undefined);

/** If the label says nothing, the names of the icon, the button and its address decide. */
export const developerWords: Rule = (input) => {
  const { control, label, address } = input;
  if (control.kind === "field") return consequenceOfHints(address);
  const consequence =
    consequenceOfHints(control.hints) ?? (label.sense === "continue" ? undefined : consequenceOfHints(address));
  if (consequence) return consequence === "delete" && isInLowStakesPlace(input) ? "harmless" : consequence;
  if (hintsAtDanger(control.hints)) return proposalOf(input) ?? "delete";
  return isIcon(input) && (hintsAtHarmless(control.hints) || hintsAtLowStakes(control.hints)) ? "harmless" : undefined;
};
