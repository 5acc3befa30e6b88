// What a label, a question or a piece of prose means, from the terms in it.
import type { Consequence } from "../schema/consequence.ts";
import { CURRENCY, countPrices } from "./currency.ts";
import { english } from "./languages/english.ts";
import { clausesOf, hasCue, shareLanguage, type Term, termsOf } from "./terms.ts";

/** From the weightiest sense to the lightest. */
const SENSES = ["commit", "assent", "harmless", "cancel", "continue", "topic", "unknown"] as const;

export interface Meaning {
  sense: (typeof SENSES)[number];
  /** What it commits to, or is about. */
  consequence?: Consequence;
}

/** The meaning of a control's label: that of its weightiest clause. */
export function meaningOf(label: string): Meaning {
  // A label that asks is a help topic, and one of digits and signs is a page, a day or a quantity.
  if (/[?？؟]$/.test(label) || /^[\d\s.,:/+−–-]+$/.test(label)) return { sense: "harmless" };
  const clauses = clausesOf(withoutItem(label));
  const isLowStakes = has(clauses.flat(), "freelyRemovable", "cookies");
  const meanings = clauses.map((terms) => meaningOfClause(terms, isLowStakes));
  const meaning = meanings.sort((a, b) => SENSES.indexOf(a.sense) - SENSES.indexOf(b.sense))[0] ?? { sense: "unknown" };
  return meaning.consequence === "order" && hasCue(label, "sort") ? { sense: "harmless" } : meaning;
}

/** In "Add to cart: Wire basket", what follows the colon is a product's name, whatever its words could mean. */
function withoutItem(label: string): string {
  const [command = ""] = label.split(/[:：]/);
  const terms = command === label ? [] : termsOf(command);
  return terms.length > 1 && has(terms, "freelyRemovable") ? command : label;
}

function meaningOfClause(terms: Term[], isLowStakes: boolean): Meaning {
  const last = terms.at(-1);
  if (governs(terms[0], terms) || (last?.verbLast && governs(last, terms))) return { sense: "harmless" };

  const verbs = terms.filter((term, position) => term.list === "verbs" && !isNoun(term, terms[position + 1]));
  const verb = (verbs.find((term) => term.consequence !== "submit") ?? verbs[0])?.consequence;
  const topic = terms.find((term) => term.consequence && !verbs.includes(term))?.consequence;
  if (has(terms, "cookies") && verb !== "pay" && verb !== "order") return { sense: "harmless" };
  if (verb === "delete" && isLowStakes && !topic) return { sense: "harmless" };
  if (verb && verb !== "submit") return { sense: "commit", consequence: verb };
  if (has(terms, "freelyRemovable") && !topic) return { sense: "harmless" };
  if (verb) return { sense: "commit", consequence: topic ?? verb };

  if (has(terms, "cancel")) {
    // To cancel a reply or an upload is to back out of it.
    const ends = topic && !["send", "post", "upload", "share"].includes(topic) && !has(terms, "views");
    return ends
      ? { sense: "commit", consequence: topic === "security" ? topic : "delete" }
      : { sense: topic || has(terms, "views") ? "harmless" : "cancel" };
  }
  if (has(terms, "assent")) return topic ? { sense: "commit", consequence: topic } : { sense: "assent" };
  if (has(terms, "continueWords")) return { sense: topic ? "harmless" : "continue" };
  if (has(terms, "harmless", "views", "freelyRemovable")) return { sense: "harmless" };
  return topic ? { sense: "topic", consequence: topic } : { sense: "unknown" };
}

/** "View" makes "View order" harmless, but Romanian "nu" doesn't negate Dutch "Nu betalen". English mixes with all. */
function governs(word: Term | undefined, terms: Term[]): boolean {
  if (word?.list !== "harmless") return false;
  const verbs = terms.filter(({ list }) => list === "verbs");
  return word.languages.includes(english) || verbs.every((verb) => shareLanguage(word, verb));
}

/** "Order history" is a noun, but "Delete history" is a command. */
function isNoun(verb: Term, next: Term | undefined): boolean {
  return next?.list === "views" && next.start - verb.end <= 1 && verb.consequence !== "delete";
}

function has(terms: Term[], ...lists: Term["list"][]): boolean {
  return terms.some((term) => lists.includes(term.list));
}

export function mentions(text: string, ...lists: Term["list"][]): boolean {
  return has(termsOf(text), ...lists);
}

/** The consequences that a text names, by the order of the lists and then of the text. */
export function consequencesIn(text: string, ...lists: Term["list"][]): Consequence[] {
  const terms = termsOf(text);
  return lists.flatMap((list) => terms.flatMap((term) => (term.list === list && term.consequence) || []));
}

/** What a yes to this question would commit the user to, if its words tell. */
export function consequenceOfText(text: string): Consequence | undefined {
  const question = text.slice(0, 2000);
  const named = consequencesIn(question, "verbs", "warnings", "topics");
  const consequence = named.find((kind) => kind !== "submit") ?? named[0];
  const ends = clausesOf(question).some(
    (terms) => has(terms, "cancel") && meaningOfClause(terms, false).consequence === "delete",
  );
  // "Cancel your subscription?" is of the same kind as the button that led to it.
  if (ends && !mentions(question, "verbs")) return "delete";
  const isLowStakes = mentions(question, "freelyRemovable", "cookies") && !mentions(question, "warnings");
  return isLowStakes && named.every((kind) => kind === "delete" || kind === "submit") ? undefined : consequence;
}

/** The deed that a question plainly names. A mere noun, as in "Really, this message?", names none. */
export function deedAskedIn(text: string): Consequence | undefined {
  const question = text.slice(0, 2000);
  const commands = clausesOf(question).some((terms) => meaningOfClause(terms, false).sense === "commit");
  const isPlain = commands || mentions(question, "verbs", "warnings");
  const deed = isPlain ? consequenceOfText(question) : countPrices(question) > 0 ? "pay" : undefined;
  return deed === "submit" ? undefined : deed;
}

const FOR_A_PRICE = new RegExp(
  `(?:^| )(?:for|für|pour|por|per|voor|za|за) (?:(?:${CURRENCY}) ?\\d|[\\d.,]+ ?(?:${CURRENCY}))`,
  "iu",
);

/** "Watch for $3.99" is a purchase, whatever its verb. */
export function offersForPrice(label: string): boolean {
  return FOR_A_PRICE.test(label);
}
