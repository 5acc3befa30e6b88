// Rules by the kind of control that is pressed, with a click or a key.
import type { Consequence } from "../consequence.ts";
import { consequenceOfHints, hintsAtReading } from "../hints.ts";
import { countPrices } from "../prices.ts";
import {
  commitsTo,
  entriesOf,
  hasNeighbour,
  isAmongTrifles,
  isCookieBanner,
  isIcon,
  isQuery,
  isSearch,
  isTrifle,
  type Scene,
  warningOf,
} from "../scene.ts";
import { hasCue } from "../terms.ts";
import { consequencesIn, meaningOf, mentions } from "../wording.ts";
import type { Rule } from "./rule.ts";

const SAFEGUARDS: Consequence[] = ["security", "share", "grant"];
const SETTINGS: Consequence[] = [...SAFEGUARDS, "subscribe"];
const MAX_LINK_WORDS = 6;
const MAX_ITEM_WORDS = 10;
const MAX_CAPTION = 160;
const NAMES_A_RECORD = /[?&]\w*(id|token|key|nonce|hash|sig|csrf|email|user)\w*=/i;

/** Prose, a field that is clicked, a tab and a button that opens a menu commit nothing. */
export const inert: Rule = (scene) => {
  const { gesture, control, name } = scene;
  const writes = control.method === "post" || control.method === "delete";
  const charges = control.kind === "opener" && commitsTo(scene, "pay", "order") && countPrices(name) > 0;
  if (gesture !== "press" || writes || charges) return;
  return ["text", "field", "opener"].includes(control.kind) ? "harmless" : undefined;
};

export const fileChooser: Rule = ({ control }) => (control.kind === "file" ? "upload" : undefined);

/** A cookie banner may be answered freely, but not with a purchase. */
export const cookieBanner: Rule = (scene) => {
  const isAnswer = scene.label.sense !== "commit" || commitsTo(scene, "sign", "grant", "share", "submit");
  if (!isAnswer || countPrices(scene.name) > 0 || !isCookieBanner(scene)) return;
  // An app that asks for access may mention its cookies too.
  return consequencesIn(scene.place.heading, "warnings").includes("grant") ? undefined : "harmless";
};

/** A switch or choice asks if it acts at once, and on security, sharing, access or a subscription. */
export const setting: Rule = (scene) => {
  const { gesture, control, place, label } = scene;
  if (gesture !== "press" || !["switch", "checkbox", "choice"].includes(control.kind) || control.method) return;
  const words = control.labels.join(". ");
  const filters = isTrifle(words) || hasCue(words, "filter", "sort") || hasCue(place.heading, "filter");
  const named = consequencesIn(words, "verbs", "warnings", "topics").find((kind) => SETTINGS.includes(kind));
  if (waits(scene, named) || filters || place.kind === "search" || isAmongTrifles(scene)) return "harmless";
  if (control.kind === "checkbox" && place.kind === "row" && label.sense === "harmless") return "harmless";
  // On a row, a checkbox with a command for its label is a task to tick off.
  const isTask = control.kind === "checkbox" && place.kind === "row";
  if (commitsTo(scene, "delete", "post") && !isTask) return label.consequence;
  if (named) return named;
  if (control.kind === "switch" && /^(pay|send)$/.test(warningOf(scene) ?? "")) return warningOf(scene);
  const caption =
    control.kind !== "choice" && place.text.length < MAX_CAPTION && place.kind !== "row" ? place.text : "";
  const around = consequencesIn(`${place.heading}. ${caption}`, "topics").find((kind) => SAFEGUARDS.includes(kind));
  return around ?? (control.kind !== "checkbox" && commitsTo(scene, "send") ? "send" : "harmless");
};

/** Without a form, a checkbox still waits if a button to finish stands by. A safeguard gets no such benefit of the doubt. */
function waits(scene: Scene, about?: Consequence): boolean {
  if (scene.control.kind === "switch") return false;
  const isAmongEntries = entriesOf(scene).length > 0 && scene.neighbours.length > 0;
  return scene.control.waits || (about !== "security" && (isAmongEntries || hasNeighbour(scene, "assent", "onward")));
}

/** A link mostly leads to the page where the deed is done. It asks if there are signs that it is the deed. */
export const link: Rule = (scene) => {
  const { gesture, control, place, label, name, address } = scene;
  if (gesture !== "press" || control.kind !== "link" || control.method) return;
  const hinted = consequenceOfHints(address);
  if (NAMES_A_RECORD.test(address) && place.kind !== "title" && label.sense === "commit") return;
  if (place.kind === "title" || hintsAtReading(address) || /(\w+-){3}/.test(address)) return "harmless";
  if (place.kind === "navigation")
    return commitsTo(scene, "delete") && /#/.test(scene.address) ? undefined : "harmless";
  if (control.boxed || isIcon(scene) || place.kind === "dialog")
    return label.sense === "unknown" && !isIcon(scene) ? "harmless" : undefined;
  if (wordCount(name) > MAX_LINK_WORDS) return "harmless";
  // "Change password" needs a form, so a link can only lead to one.
  const needsForm = commitsTo(scene, "security") && (hasCue(name, "adjust") || mentions(name, "cancel"));
  if (needsForm && !/[?#\d]/.test(address)) return "harmless";
  if (label.sense === "assent" || commitsTo(scene, "delete", "sign", ...SAFEGUARDS)) return;
  const isDeed = hinted || mentions(name, "assent") || countPrices(name) > 0 || /\?|^$|^#$/.test(address);
  if (label.sense === "commit" && isDeed) return;
  // An address with a query can act by itself, as "/items?delete=7" does.
  return (label.sense !== "harmless" && address.includes("?") && hinted) || "harmless";
};

/** A row or a card opens what it shows. It is taken for a button if it begins with a command. */
export const item: Rule = (scene) => {
  const { gesture, control, place, label, name } = scene;
  if (gesture !== "press" || control.method) return;
  const isLong = wordCount(name) > MAX_ITEM_WORDS;
  if (control.kind !== "item")
    return isLong && label.sense !== "commit" && place.kind !== "dialog" ? "harmless" : undefined;
  if (isLong || /[^.]\.$/.test(name) || (place.kind === "title" && countPrices(name) === 0)) return "harmless";
  if (place.kind === "navigation" && !commitsTo(scene, "delete", "post")) return "harmless";
  const isCommand = meaningOf(name.split(/ [–—·|-] |: /)[0] ?? "").sense === "commit";
  const isAnswer = label.sense === "assent" || label.sense === "onward" || label.sense === "topic";
  return isCommand || isAnswer || isIcon(scene) ? undefined : "harmless";
};

/** Submitting a search or a filter is harmless, even by a button that just says "Submit". */
export const query: Rule = (scene) => {
  const { label, control, focus, place } = scene;
  if (!control.finishes || !isQuery(scene)) return;
  // With no form, the button beside a search box has nothing to do with it.
  if (focus && !control.method) return isSearch(focus) || !commitsTo(scene, "order") ? "harmless" : undefined;
  // A quantity or a coupon may be the only field of a checkout.
  const confirms = label.sense !== "harmless" && label.sense !== "onward" && !hasCue(scene.name, "adjust");
  const isCharged = countPrices(`${scene.name} ${place.text}`) > 0 || warningOf(scene) === "pay";
  if (confirms && isCharged && place.kind !== "search" && !scene.fields.some(isSearch) && !isAmongTrifles(scene))
    return;
  const isPlain = label.sense !== "commit" || commitsTo(scene, "submit") || place.kind === "search";
  const onlySearches = control.method && scene.fields.every(isSearch) && commitsTo(scene, "send");
  return (isPlain || onlySearches) && !commitsTo(scene, "pay", "order", "subscribe") ? "harmless" : undefined;
};

function wordCount(text: string): number {
  return text.split(" ").length;
}
