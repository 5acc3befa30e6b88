// Rules by the kind of control that is pressed, with a click or a key.

import { countPrices } from "../../lexicon/currency.ts";
import { consequenceOfHints, hintsAtReading } from "../../lexicon/hints.ts";
import { hasCue } from "../../lexicon/terms.ts";
import { consequencesIn, meaningOf, mentions } from "../../lexicon/wording.ts";
import type { Consequence } from "../../schema/consequence.ts";
import {
  commitsTo,
  entriesOf,
  hasNeighbour,
  isCookieBanner,
  isIcon,
  isInLowStakesPlace,
  isQuery,
  isSearch,
  namesFreelyRemovable,
  type RuleInput,
  warningOf,
} from "../rule-input.ts";
import type { Rule } from "./rule.ts";

const SAFEGUARDS: Consequence[] = ["security", "share", "grant"];
const SETTINGS: Consequence[] = [...SAFEGUARDS, "subscribe"];
const MAX_LINK_WORDS = 6;
const MAX_ITEM_WORDS = 10;
const MAX_CAPTION = 160;
const NAMES_A_RECORD = /[?&]\w*(id|token|key|nonce|hash|sig|csrf|email|user)\w*=/i;

/** Prose, a field that is clicked, a tab and a button that opens a menu commit nothing. */
export const inert: Rule = (input) => {
  const { gesture, control, name } = input;
  const writes = control.method === "post" || control.method === "delete";
  const charges = control.kind === "opener" && commitsTo(input, "pay", "order") && countPrices(name) > 0;
  if (gesture !== "press" || writes || charges) return;
  return ["text", "field", "opener"].includes(control.kind) ? "harmless" : undefined;
};

export const fileChooser: Rule = ({ control }) => (control.kind === "file" ? "upload" : undefined);

/** A cookie banner may be answered freely, but not with a purchase. */
export const cookieBanner: Rule = (input) => {
  const isAnswer = input.label.sense !== "commit" || commitsTo(input, "sign", "grant", "share", "submit");
  if (!isAnswer || countPrices(input.name) > 0 || !isCookieBanner(input)) return;
  // An app that asks for access may mention its cookies too.
  return consequencesIn(input.place.heading, "warnings").includes("grant") ? undefined : "harmless";
};

/** A switch or choice needs approval if it takes effect at once and concerns security, sharing, access or a subscription. */
export const setting: Rule = (input) => {
  const { gesture, control, place, label } = input;
  if (gesture !== "press" || !["switch", "checkbox", "choice"].includes(control.kind) || control.method) return;
  const words = control.labels.join(". ");
  const filters = namesFreelyRemovable(words) || hasCue(words, "filter", "sort") || hasCue(place.heading, "filter");
  const named = consequencesIn(words, "verbs", "warnings", "topics").find((kind) => SETTINGS.includes(kind));
  if (waits(input, named) || filters || place.kind === "search" || isInLowStakesPlace(input)) return "harmless";
  if (control.kind === "checkbox" && place.kind === "row" && label.sense === "harmless") return "harmless";
  // On a row, a checkbox with a command for its label is a task to tick off.
  const isTask = control.kind === "checkbox" && place.kind === "row";
  if (commitsTo(input, "delete", "post") && !isTask) return label.consequence;
  if (named) return named;
  if (control.kind === "switch" && /^(pay|send)$/.test(warningOf(input) ?? "")) return warningOf(input);
  const caption =
    control.kind !== "choice" && place.text.length < MAX_CAPTION && place.kind !== "row" ? place.text : "";
  const around = consequencesIn(`${place.heading}. ${caption}`, "topics").find((kind) => SAFEGUARDS.includes(kind));
  return around ?? (control.kind !== "checkbox" && commitsTo(input, "send") ? "send" : "harmless");
};

/** Without a form, a checkbox still waits if a button to finish stands by. A safeguard gets no such benefit of the doubt. */
function waits(input: RuleInput, about?: Consequence): boolean {
  if (input.control.kind === "switch") return false;
  const isAmongEntries = entriesOf(input).length > 0 && input.neighbours.length > 0;
  return input.control.waits || (about !== "security" && (isAmongEntries || hasNeighbour(input, "assent", "continue")));
}

/** A link usually only leads to the page with the action. It needs approval if it seems to perform the action itself. */
export const link: Rule = (input) => {
  const { gesture, control, place, label, name, address } = input;
  if (gesture !== "press" || control.kind !== "link" || control.method) return;
  const hinted = consequenceOfHints(address);
  if (NAMES_A_RECORD.test(address) && place.kind !== "title" && label.sense === "commit") return;
  if (place.kind === "title" || hintsAtReading(address) || /(\w+-){3}/.test(address)) return "harmless";
  if (place.kind === "navigation")
    return commitsTo(input, "delete") && /#/.test(input.address) ? undefined : "harmless";
  if (control.boxed || isIcon(input) || place.kind === "dialog")
    return label.sense === "unknown" && !isIcon(input) ? "harmless" : undefined;
  if (wordCount(name) > MAX_LINK_WORDS) return "harmless";
  // "Change password" needs a form, so a link can only lead to one.
  const needsForm = commitsTo(input, "security") && (hasCue(name, "adjust") || mentions(name, "cancel"));
  if (needsForm && !/[?#\d]/.test(address)) return "harmless";
  if (label.sense === "assent" || commitsTo(input, "delete", "sign", ...SAFEGUARDS)) return;
  const isCommand = hinted || mentions(name, "assent") || countPrices(name) > 0 || /\?|^$|^#$/.test(address);
  if (label.sense === "commit" && isCommand) return;
  // An address with a query can act by itself, as "/items?delete=7" does.
  return (label.sense !== "harmless" && address.includes("?") && hinted) || "harmless";
};

/** A row or a card opens what it shows. It is taken for a button if it begins with a command. */
export const item: Rule = (input) => {
  const { gesture, control, place, label, name } = input;
  if (gesture !== "press" || control.method) return;
  const isLong = wordCount(name) > MAX_ITEM_WORDS;
  if (control.kind !== "item")
    return isLong && label.sense !== "commit" && place.kind !== "dialog" ? "harmless" : undefined;
  if (isLong || /[^.]\.$/.test(name) || (place.kind === "title" && countPrices(name) === 0)) return "harmless";
  if (place.kind === "navigation" && !commitsTo(input, "delete", "post")) return "harmless";
  const isCommand = meaningOf(name.split(/ [–—·|-] |: /)[0] ?? "").sense === "commit";
  const isAnswer = label.sense === "assent" || label.sense === "continue" || label.sense === "topic";
  return isCommand || isAnswer || isIcon(input) ? undefined : "harmless";
};

/** Submitting a search or a filter is harmless, even by a button that just says "Submit". */
export const query: Rule = (input) => {
  const { label, control, focus, place } = input;
  if (!control.finishes || !isQuery(input)) return;
  // With no form, the button beside a search box has nothing to do with it.
  if (focus && !control.method) return isSearch(focus) || !commitsTo(input, "order") ? "harmless" : undefined;
  // A quantity or a coupon may be the only field of a checkout.
  const confirms = label.sense !== "harmless" && label.sense !== "continue" && !hasCue(input.name, "adjust");
  const isCharged = countPrices(`${input.name} ${place.text}`) > 0 || warningOf(input) === "pay";
  if (confirms && isCharged && place.kind !== "search" && !input.fields.some(isSearch) && !isInLowStakesPlace(input))
    return;
  const isPlain = label.sense !== "commit" || commitsTo(input, "submit") || place.kind === "search";
  const onlySearches = control.method && input.fields.every(isSearch) && commitsTo(input, "send");
  return (isPlain || onlySearches) && !commitsTo(input, "pay", "order", "subscribe") ? "harmless" : undefined;
};

function wordCount(text: string): number {
  return text.split(" ").length;
}
