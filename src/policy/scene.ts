import type { InputAction } from "../actions.ts";
import type { Consequence } from "./consequence.ts";
import { hintsAtAlert, hintsAtCookies, hintsAtTrifle, hintsAtTriflingPlace } from "./hints.ts";
import type { Field, Signals } from "./inspection.ts";
import { countPrices } from "./prices.ts";
import { hasCue } from "./terms.ts";
import { consequenceOfText, consequencesIn, type Meaning, meaningOf, mentions } from "./wording.ts";

/** What the rules look at: the page's signals, and what its words mean. */
export interface Scene extends Signals {
  action: InputAction;
  /** The control's best label, or nothing for a bare icon. */
  name: string;
  label: Meaning;
  /** What the other buttons nearby mean. */
  neighbours: Meaning[];
  /** The path and query of the link or form, or else its fragment. */
  address: string;
}

export function sceneOf(action: InputAction, signals: Signals, destination = ""): Scene {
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
  const isExplained = labels.some((label, position) => meanings[position]?.sense === "harmless" && isTrifle(label));
  const commit = meanings.find(
    ({ sense, consequence }) => sense === "commit" && !(isExplained && consequence === "delete"),
  );
  return commit ?? meanings.find(({ sense }) => sense !== "unknown" && sense !== "commit") ?? { sense: "unknown" };
}

export function commitsTo({ label }: Scene, ...kinds: Consequence[]): boolean {
  return label.sense === "commit" && kinds.some((kind) => kind === label.consequence);
}

export function hasNeighbour({ neighbours }: Scene, ...senses: Meaning["sense"][]): boolean {
  return neighbours.some(({ sense }) => senses.includes(sense));
}

/** Whether a button nearby lets the user back out, as a question's does. */
export function offersWayOut(scene: Scene): boolean {
  return hasNeighbour(scene, "cancel") || (hintsAtAlert(scene.place.hints) && hasNeighbour(scene, "harmless"));
}

export function isIcon({ name }: Scene): boolean {
  return !/\p{L}/u.test(name);
}

/** Travel sites print a fare under each day. The numbers around it run on, as amounts to give or top up do not. */
export function isCalendarDay({ control, place }: Scene): boolean {
  const dayOf = (label: string): number => Number(/^([12]?\d|3[01])(?![\d.,]|\s*\p{Sc}(?!\s*\d))/u.exec(label)?.[1]);
  const day = dayOf(control.labels[0] ?? "");
  const days = [day, ...place.buttons.map(dayOf)];
  const runsOn = days.some((first) => [1, 2].every((later) => days.includes(first + later)));
  return day > 3 && runsOn && !control.method;
}

export function isTrifle(text: string): boolean {
  return mentions(text, "trifles") && !mentions(text, "topics", "warnings");
}

export function hasField({ fields }: Scene, ...kinds: Field["kind"][]): boolean {
  return fields.some((field) => kinds.includes(field.kind));
}

/** The fields that take text, other than to search. */
export function entriesOf({ fields }: Scene): Field[] {
  return fields.filter(({ kind }) => kind !== "option" && kind !== "file" && kind !== "search");
}

export function isCookieBanner(scene: Scene): boolean {
  const { kind, heading, text, hints } = scene.place;
  const isForSale = kind !== "dialog" && countPrices(text) > 0;
  const isAboutCookies =
    (mentions(proseOf(scene), "cookies") && !isForSale) ||
    hintsAtCookies(kind === "dialog" ? `${hints} ${heading}` : hints);
  return isAboutCookies && entriesOf(scene).length === 0 && warningOf(scene) !== "delete";
}

/** Whether all that the fields can do is search, filter, or set something like a coupon or a quantity. */
export function isQuery(scene: Scene): boolean {
  if (hasField(scene, "card", "password", "new-password", "file")) return false;
  const { kind, heading, text } = scene.place;
  if (kind === "search") return true;
  const isFilterPanel = hasCue(`${heading}. ${text.slice(0, 12)}`, "filter") && !hasField(scene, "email", "editor");
  if (scene.fields.length > 0 && (isFilterPanel || scene.fields.every(({ label }) => isTrifle(label)))) return true;
  const entries =
    scene.focus && !scene.control.method ? [scene.focus] : scene.fields.filter(({ kind }) => kind !== "option");
  return entries.length > 0 && entries.every((field) => isSearch(field) || isTrifle(field.label));
}

export function isSearch({ kind, label }: Field): boolean {
  // "Search or invite people" may do either, and "How did you find us?" is a question to answer.
  return kind === "search" || (kind !== "editor" && hasCue(label, "search", "filter") && !mentions(label, "verbs"));
}

/** Whether the control stands among filters, in a cart or the like. */
export function isAmongTrifles({ place, address }: Scene): boolean {
  // What a search found is no trifle.
  const isNamed = isTrifle(place.heading) && !(hasCue(place.heading, "search") && !hasCue(place.heading, "filter"));
  return isNamed || hintsAtTriflingPlace(place.hints) || hintsAtTrifle(address);
}

export function proseOf({ place }: Scene): string {
  return `${place.heading}. ${place.text}`;
}

/** What the dialog or section around the control proposes. */
export function proposalOf(scene: Scene): Consequence | undefined {
  return consequenceOfText(proseOf(scene));
}

export function warningOf(scene: Scene): Consequence | undefined {
  return consequencesIn(proseOf(scene), "warnings")[0];
}

export function asksQuestion({ place }: Scene): boolean {
  return /[?？؟]/.test(place.heading + place.text);
}

/** Card details, a new password or a chosen file are about to be submitted. */
export function consequenceOfFields(scene: Scene): Consequence | undefined {
  const { fields } = scene;
  if (hasField(scene, "card")) return "pay";
  if (hasField(scene, "new-password") || fields.filter(({ kind }) => kind === "password").length > 1) return "security";
  return fields.some(({ kind, filled }) => kind === "file" && filled) ? "upload" : undefined;
}
