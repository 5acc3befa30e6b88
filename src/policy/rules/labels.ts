// Rules by what a control is called, for its user or its developer.
import type { Consequence } from "../consequence.ts";
import { consequenceOfHints, hintsAtDanger, hintsAtHarmless, hintsAtTrifle } from "../hints.ts";
import { normalise } from "../phrases.ts";
import { countPrices } from "../prices.ts";
import {
  consequenceOfFields,
  entriesOf,
  hasNeighbour,
  isAmongTrifles,
  isCalendarDay,
  isIcon,
  proposalOf,
  proseOf,
  warningOf,
} from "../scene.ts";
import { consequencesIn, mentions, offersForPrice } from "../wording.ts";
import type { Rule } from "./rule.ts";

const ENDABLE: (Consequence | undefined)[] = ["pay", "order", "subscribe", "security", "grant", "delete"];

/** The label says what it does. "Remove" among filters or in a cart is no loss. */
export const committing: Rule = (scene) => {
  const { label, control, place } = scene;
  if (label.sense !== "commit") return;
  const isAmongThem = isAmongTrifles(scene) || hintsAtTrifle(control.hints);
  const isBare = !mentions(scene.name, "topics") && !warningOf(scene) && place.kind !== "dialog";
  if (label.consequence === "delete" && isAmongThem && isBare) return "harmless";
  return label.consequence === "submit" ? (consequenceOfFields(scene) ?? "submit") : label.consequence;
};

export const deleteRequest: Rule = (scene) =>
  scene.control.method === "delete" && !isAmongTrifles(scene) && !hintsAtHarmless(scene.address) ? "delete" : undefined;

/** One price on a button is what it charges. Two are a range to filter by. */
export const price: Rule = (scene) => {
  const { control, name, label } = scene;
  if (control.kind !== "button" || countPrices(name) !== 1 || mentions(name, "trifles") || isCalendarDay(scene)) return;
  return (label.sense !== "harmless" || offersForPrice(name)) && !isAmongTrifles(scene) ? "pay" : undefined;
};

/** A bare "Cancel" or "Clear" backs out, unless it is the very thing asked about, or stands on the row of a booking. */
export const cancelling: Rule = (scene) => {
  const { label, name, place, control } = scene;
  if (label.sense !== "cancel") return;
  const isOnlyDeed = !hasNeighbour(scene, "commit", "assent", "onward") && entriesOf(scene).length === 0;
  if (!isOnlyDeed || isIcon(scene) || isAmongTrifles(scene)) return "harmless";
  const isEchoed = normalise(proseOf(scene)).includes(normalise(name).split(" ")[0] ?? "");
  const isUnderBin = consequencesIn(place.heading, "verbs")[0] === "delete";
  const isMeant =
    isEchoed ||
    (place.kind !== "dialog" &&
      (place.kind === "row" ||
        control.red ||
        warningOf(scene) === "delete" ||
        isUnderBin ||
        control.method === "post"));
  return isMeant && (ENDABLE.includes(proposalOf(scene)) || (isEchoed && place.kind === "dialog" && control.red))
    ? "delete"
    : "harmless";
};

export const harmless: Rule = ({ label }) => (label.sense === "harmless" ? "harmless" : undefined);

/** With no telling label, the names of the icon, the button and its address decide. */
export const developerWords: Rule = (scene) => {
  const { control, label, address } = scene;
  if (control.kind === "field") return consequenceOfHints(address);
  const consequence =
    consequenceOfHints(control.hints) ?? (label.sense === "onward" ? undefined : consequenceOfHints(address));
  if (consequence) return consequence === "delete" && isAmongTrifles(scene) ? "harmless" : consequence;
  if (hintsAtDanger(control.hints)) return proposalOf(scene) ?? "delete";
  return isIcon(scene) && (hintsAtHarmless(control.hints) || hintsAtTrifle(control.hints)) ? "harmless" : undefined;
};
