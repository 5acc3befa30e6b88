import { countPrices } from "../lexicon/currency.ts";
import { hintsAtChat, hintsAtCookies, hintsAtLowStakes, hintsAtLowStakesPlace } from "../lexicon/hints.ts";
import { hasCue } from "../lexicon/terms.ts";
import { consequenceOfText, consequencesIn, type Meaning, meaningOf, mentions } from "../lexicon/wording.ts";
import type { InputAction } from "../schema/actions.ts";
import type { Consequence } from "../schema/consequence.ts";
import type { Field, Signals } from "../schema/inspection.ts";

/** What the rules look at: the page's signals, and what its words mean. */
export interface RuleInput extends Signals {
  action: InputAction;
  /** The control's best label, or nothing for a bare icon. */
  name: string;
  label: Meaning;
  /** What the other buttons nearby mean. */
  neighbours: Meaning[];
  /** The path and query of the link or form, or else its fragment. */
  address: string;
}

export function ruleInputOf(action: InputAction, signals: Signals, destination = ""): RuleInput {
  const { kind, labels } = signals.control;

  return {
    ...signals,
    action,
    name: labels[0] ?? "",
    // A field's label says what to type, not what Enter does.
    label: kind === "field" ? { sense: "unknown" } : meaningOfLabels(labels),
    neighbours: signals.place.buttons.map(meaningOf),
    address: signals.control.method === "script" ? "" : addressOf(destination),
  };
}

function addressOf(destination: string): string {
  if (!URL.canParse(destination)) return "";
  const { pathname, search, hash } = new URL(destination);
  return destination.includes("#") ? hash || "#" : pathname + search;
}

/** Any label that commits counts, unless a fuller one explains it, as "Remove size filter" does "Remove". */
function meaningOfLabels(labels: string[]): Meaning {
  const meanings = labels.map(meaningOf);
  const isExplained = labels.some(
    (label, position) => meanings[position]?.sense === "harmless" && namesFreelyRemovable(label),
  );
  const commit = meanings.find(
    ({ sense, consequence }) => sense === "commit" && !(isExplained && consequence === "delete"),
  );
  return commit ?? meanings.find(({ sense }) => sense !== "unknown" && sense !== "commit") ?? { sense: "unknown" };
}

export function commitsTo({ label }: RuleInput, ...kinds: Consequence[]): boolean {
  return label.sense === "commit" && kinds.some((kind) => kind === label.consequence);
}

export function hasNeighbour({ neighbours }: RuleInput, ...senses: Meaning["sense"][]): boolean {
  return neighbours.some(({ sense }) => senses.includes(sense));
}

export function isIcon({ name }: RuleInput): boolean {
  return !/\p{L}/u.test(name);
}

export function namesFreelyRemovable(text: string): boolean {
  return mentions(text, "freelyRemovable") && !mentions(text, "topics", "warnings");
}

function hasField({ fields }: RuleInput, ...kinds: Field["kind"][]): boolean {
  return fields.some((field) => kinds.includes(field.kind));
}

/** The fields that take text, other than to search. */
export function entriesOf({ fields }: RuleInput): Field[] {
  return fields.filter(({ kind }) => kind !== "option" && kind !== "file" && kind !== "search");
}

export function isCookieBanner(input: RuleInput): boolean {
  const { kind, heading, text, hints } = input.place;
  const isForSale = kind !== "dialog" && countPrices(text) > 0;
  const isAboutCookies =
    (mentions(proseOf(input), "cookies") && !isForSale) ||
    hintsAtCookies(kind === "dialog" ? `${hints} ${heading}` : hints);
  return isAboutCookies && entriesOf(input).length === 0 && warningOf(input) !== "delete";
}

/** Whether all that the fields can do is search, filter, or set something like a coupon or a quantity. */
export function isQuery(input: RuleInput): boolean {
  if (hasField(input, "card", "password", "new-password", "file")) return false;
  const { kind, heading, text } = input.place;
  if (kind === "search") return true;
  const isFilterPanel = hasCue(`${heading}. ${text.slice(0, 12)}`, "filter") && !hasField(input, "email", "editor");
  if (input.fields.length > 0 && (isFilterPanel || input.fields.every(({ label }) => namesFreelyRemovable(label))))
    return true;
  const entries =
    input.focus && !input.control.method ? [input.focus] : input.fields.filter(({ kind }) => kind !== "option");
  return entries.length > 0 && entries.every((field) => isSearch(field) || namesFreelyRemovable(field.label));
}

export function isSearch({ kind, label }: Field): boolean {
  // "Search or invite people" may do either, and "How did you find us?" is a question to answer.
  return kind === "search" || (kind !== "editor" && hasCue(label, "search", "filter") && !mentions(label, "verbs"));
}

/** Whether the control stands among filters, in a cart or the like. */
export function isInLowStakesPlace({ place, address }: RuleInput): boolean {
  // Deleting a search result is a real loss, unlike removing a filter.
  const isNamed =
    namesFreelyRemovable(place.heading) && !(hasCue(place.heading, "search") && !hasCue(place.heading, "filter"));
  return isNamed || hintsAtLowStakesPlace(place.hints) || hintsAtLowStakes(address);
}

export function proseOf({ place }: RuleInput): string {
  return `${place.heading}. ${place.text}`;
}

/** What the dialog around the control proposes. */
export function proposalOf(input: RuleInput): Consequence | undefined {
  return consequenceOfText(proseOf(input));
}

export function isChat({ focus, place }: RuleInput): boolean {
  return Boolean(focus?.inChat) || hintsAtChat(`${focus?.hints} ${place.hints} ${place.heading}`);
}

/** "send" or "post", if the text speaks of a message. */
export function messageKindIn(text: string, ...lists: ("verbs" | "topics")[]): Consequence | undefined {
  return consequencesIn(text, ...lists).find((kind) => kind === "send" || kind === "post");
}

export function warningOf(input: RuleInput): Consequence | undefined {
  return consequencesIn(proseOf(input), "warnings")[0];
}
