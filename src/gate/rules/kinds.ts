// Rules by the kind of control that is pressed, with a click or a key.

import { countPrices } from "../../lexicon/currency.ts";
import { hintsAtReading } from "../../lexicon/hints.ts";
import { hasCue } from "../../lexicon/terms.ts";
import { consequencesIn, meaningOf, mentions } from "../../lexicon/wording.ts";
import { commitsTo, isCookieBanner, isQuery, isSearch, namesFreelyRemovable } from "../rule-input.ts";
import type { Rule } from "./rule.ts";

const MAX_COMMAND_WORDS = 6;
const NAMES_A_RECORD = /[?&]\w*(id|token|key|nonce|hash|sig|csrf|email|user)\w*=/i;

/** Prose, a field that is clicked, a tab and a button that opens a menu commit nothing. */
export const inert: Rule = (input) => {
  const { gesture, control, name } = input;
  const charges = control.kind === "opener" && commitsTo(input, "pay", "order") && countPrices(name) > 0;
  if (gesture !== "press" || charges) return;
  return ["text", "field", "opener"].includes(control.kind) ? "pass" : undefined;
};

export const fileChooser: Rule = ({ control }) => (control.kind === "file" ? "upload" : undefined);

/** A cookie banner may be answered freely, but not with a purchase. */
export const cookieBanner: Rule = (input) => {
  const isAnswer = input.label.sense !== "commit" || commitsTo(input, "sign", "grant", "share", "submit");
  if (!isAnswer || countPrices(input.name) > 0 || !isCookieBanner(input)) return;
  // An app that asks for access may mention its cookies too.
  return consequencesIn(input.place.heading, "warnings").includes("grant") ? undefined : "pass";
};

/** A checkbox or a choice often waits for a button. A switch takes effect at once, so its words count. */
export const setting: Rule = ({ gesture, control }) => {
  if (gesture !== "press" || !["switch", "checkbox", "choice"].includes(control.kind)) return;
  const words = control.labels.join(". ");
  if (control.kind !== "switch" || namesFreelyRemovable(words) || hasCue(words, "filter", "sort")) return "pass";
  return consequencesIn(words, "verbs", "topics").find((kind) => /^(security|share|grant)$/.test(kind));
};

/** A link usually only leads to the page with the action. Its words count if it deletes, or looks like a button. */
export const link: Rule = (input) => {
  const { gesture, control, place, name, address } = input;
  if (gesture !== "press" || control.kind !== "link" || control.method) return;
  if (place.kind === "title") return "pass";
  const deletes = commitsTo(input, "delete");
  if (deletes && NAMES_A_RECORD.test(address)) return;
  if (hintsAtReading(address) || /(\w+-){3}/.test(address) || wordCount(name) > MAX_COMMAND_WORDS) return "pass";
  if (place.kind === "navigation") return deletes && address.includes("#") ? undefined : "pass";
  return deletes || control.boxed || place.kind === "dialog" ? undefined : "pass";
};

/** A row, a card or a line of an editor opens what it shows. It is taken for a button if it is a short command. */
export const item: Rule = (input) => {
  const { gesture, control, place, label, name } = input;
  if (gesture !== "press" || control.kind !== "item" || control.method) return;
  if (commitsTo(input, "pay", "order", "subscribe") && countPrices(name) > 0) return;
  if (wordCount(name) > MAX_COMMAND_WORDS || /[^.][.;]$/.test(name) || place.kind === "title") return "pass";
  if (place.kind === "navigation" && !commitsTo(input, "delete", "post")) return "pass";
  const isCommand = meaningOf(name.split(/ [–—·|-] |: /)[0] ?? "").sense === "commit";
  return isCommand || label.sense === "assent" || label.sense === "continue" ? undefined : "pass";
};

/** Submitting a search or a filter commits nothing, even by a button that says "Submit". */
export const query: Rule = (input) => {
  const { label, control, focus, place } = input;
  if (!control.finishes || !isQuery(input)) return;
  // With no form, the button beside a search box has nothing to do with it.
  if (focus && !control.method) return isSearch(focus) || !commitsTo(input, "order") ? "pass" : undefined;
  // A quantity or a coupon may be the only field of a checkout.
  if (commitsTo(input, "pay", "order", "subscribe")) return;
  const onlySearches = place.kind === "search" || (control.method && input.fields.every(isSearch));
  const isPlain = label.sense !== "commit" || commitsTo(input, "submit") || (onlySearches && commitsTo(input, "send"));
  return isPlain && !mentions(place.text, "warnings") ? "pass" : undefined;
};

function wordCount(text: string): number {
  return text.split(" ").length;
}
