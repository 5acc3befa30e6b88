// Rules for a control whose own words don't tell: the fields, the prose and the buttons around it do.
import type { Consequence } from "../consequence.ts";
import { hintsAtAlert, hintsAtMain, hintsAtTrifle, hintsAtTriflingPlace } from "../hints.ts";
import { countPrices } from "../prices.ts";
import {
  asksQuestion,
  consequenceOfFields,
  entriesOf,
  hasField,
  hasNeighbour,
  isAmongTrifles,
  isIcon,
  offersWayOut,
  proposalOf,
  proseOf,
  type Scene,
  warningOf,
} from "../scene.ts";
import { hasCue, termsOf } from "../terms.ts";
import { consequencesIn, meaningOf, mentions } from "../wording.ts";
import type { Rule } from "./rule.ts";

const among = (kinds: Consequence[], found: (Consequence | undefined)[]): Consequence | undefined =>
  found.find((kind) => kind && kinds.includes(kind));

export const weightyFields: Rule = (scene) => (scene.control.finishes ? consequenceOfFields(scene) : undefined);

/** "OK" under "Your message was sent" only takes note. A question would offer a way out. */
export const notice: Rule = (scene) => {
  const { label, control, fields } = scene;
  const isAnswer = (label.sense === "onward" || label.sense === "assent") && !control.method && fields.length === 0;
  const isAsked = asksQuestion(scene) || offersWayOut(scene) || /^(pay|send)$/.test(warningOf(scene) ?? "");
  return isAnswer && !isAsked && hasCue(proseOf(scene), "done") ? "harmless" : undefined;
};

/** "Apply" does what the list beside it shows, and "Save" sets the safeguards above it. */
export const chosenOptions: Rule = (scene) => {
  const { control, fields, label } = scene;
  if (!control.finishes || isAmongTrifles(scene)) return;
  const options = fields.filter(({ kind }) => kind === "option");
  const command = consequencesIn(options.map(({ chosen }) => chosen ?? "").join(". "), "verbs");
  const words = label.sense === "assent" ? options.map(({ label, chosen }) => `${label}. ${chosen ?? ""}`) : [];
  const safeguards = consequencesIn(words.filter((text) => !mentions(text, "trifles")).join(". "), "verbs", "topics");
  return among(["delete", "send", "post"], command) ?? among(["security", "share", "grant"], safeguards);
};

/** "Next" and "OK" go on to another step, unless they are the answer to a proposal. */
export const onward: Rule = (scene) => {
  const { label, place, control } = scene;
  if (label.sense !== "onward") return;
  const entries = entriesOf(scene);
  const warnings = consequencesIn(proseOf(scene), "warnings");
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
    const isAsked = (asksQuestion(scene) && (inDialog || !control.method)) || offersWayOut(scene);
    return commands[0] ?? (isAsked ? answerTo(scene) : undefined) ?? "harmless";
  }
  if (!control.finishes) return "harmless";
  const topics = consequencesIn(
    `${entries.map((field) => field.label).join(". ")}. ${proseOf(scene)}`,
    "verbs",
    "topics",
  );
  if (hasField(scene, "code", "password")) return among(["pay", "order", "delete"], topics) ?? "harmless";
  const sole = entries.length === 1 ? among(hasField(scene, "email") ? ["subscribe", "share"] : [], topics) : undefined;
  return commands[0] ?? sole ?? (inDialog ? among(["delete", "send", "post"], topics) : undefined) ?? "harmless";
};

/** "Yes", "Save" and "Confirm" mean whatever the dialog or section around them proposes. */
export const assent: Rule = (scene) => {
  const { label, place, name, control } = scene;
  if (label.sense !== "assent") return;
  const warning = warningOf(scene);
  const hasPrice = countPrices(place.text) > 0;
  const adjusts = hasCue(name, "adjust");
  if (isAmongTrifles(scene) && !warning && (place.kind === "dialog" || !hasPrice || adjusts)) return "harmless";
  if (!adjusts) return (hasPrice ? (proposalOf(scene) ?? "pay") : undefined) ?? answerTo(scene);
  // "Add a line" on an invoice and "Change" beside an address pay nothing.
  const proposal = proposalOf(scene);
  const isBesideMoney = (proposal === "pay" || proposal === "order") && !control.method;
  return warning ?? (isBesideMoney ? undefined : proposal);
};

/** Words that are in no table ask if theirs is the one button under a warning, a command or a price. */
export const unknownWords: Rule = (scene) => {
  const { label, control, place, name } = scene;
  if (control.kind !== "button" || (label.sense !== "unknown" && label.sense !== "topic")) return;
  if (hasNeighbour(scene, "commit", "assent") && !control.red) return;
  if (place.kind === "dialog") {
    const isMain = control.finishes || control.red || (name && (asksQuestion(scene) || offersWayOut(scene)));
    if (!isMain || isAmongTrifles(scene)) return;
    return hintsAtAlert(place.hints) || control.red || place.buttons.length === 1 ? answerTo(scene) : proposalOf(scene);
  }
  const isOneOfMany = hasNeighbour(scene, "unknown", "topic") && !control.red && !hintsAtMain(control.hints);
  if (!name || isOneOfMany || place.kind === "navigation") return;
  // "Get new backup codes": a longer label is more likely a command with an unknown verb than a section's name.
  if (label.sense === "topic" && isCommandAbout(name)) return label.consequence;
  if (control.red && place.kind === "row") return "delete";
  const charge = countPrices(place.text) > 0 && place.kind === "section" && !isIcon(scene) ? "pay" : undefined;
  return (
    warningOf(scene) ??
    consequencesIn(place.heading, "verbs")[0] ??
    charge ??
    (asksQuestion(scene) ? proposalOf(scene) : undefined)
  );
};

/** "Reply" or "Sign up" only opens a form, until it finishes one. So does any button under a written message. */
export const finishedDraft: Rule = (scene) => {
  const { control, label, gesture, name } = scene;
  const written = entriesOf(scene).filter((field) => field.filled || gesture === "enter");
  if (label.sense === "topic" && (control.method || written.length > 0)) return label.consequence;
  if (!control.finishes) return;
  const about = consequencesIn(written.map((field) => field.label).join(". "), "verbs", "topics")[0];
  const isDraft =
    written.some(({ kind }) => kind === "editor" || kind === "email") && (label.sense === "unknown" || !name);
  if (hasField(scene, "password")) return about === "security" ? undefined : about;
  if (about || control.kind === "field") return about;
  if (isDraft) return "send";
  const isUnread = gesture === "press" && label.sense === "unknown" && !control.method && written.length > 0;
  return isUnread ? "submit" : undefined;
};

/** What can't be read asks, if it writes to the server or is a button with no name at all. */
export const failSafe: Rule = (scene) => {
  const { control, name, place, fields, address } = scene;
  if (control.method && (hintsAtTrifle(address) || hintsAtTriflingPlace(place.hints))) return "harmless";
  const onlyChooses = fields.length > 0 && entriesOf(scene).length === 0 && scene.label.sense === "assent";
  const looksNothingUp = hasField(scene, "email", "editor") || (fields.length === 0 && scene.label.sense !== "onward");
  if (control.method === "get") return looksNothingUp || !name ? "submit" : undefined;
  if (control.method === "script" && onlyChooses) return "harmless";
  if (control.method) return proposalOf(scene) ?? "submit";
  if (control.kind !== "button" || !isIcon(scene)) return;
  if (control.finishes && entriesOf(scene).some(({ filled }) => filled)) return "submit";
  if (name || isAmongTrifles(scene)) return;
  if (control.red) return "delete";
  return place.kind === "row" || place.kind === "section" ? "submit" : undefined;
};

function isCommandAbout(name: string): boolean {
  const [first] = termsOf(name);
  return name.split(" ").length > 2 && first !== undefined && first.start > 0 && !/\d|^(my|your|all) /i.test(name);
}

/** What a yes commits to. A question that wants one without saying what for is not trusted. */
function answerTo(scene: Scene): Consequence | undefined {
  const { place, control } = scene;
  const proposal = proposalOf(scene);
  if (proposal) return proposal;
  if (place.kind === "dialog" && control.red) return "delete";
  const isChoice = offersWayOut(scene) && scene.fields.length === 0 && place.text !== "";
  const isAsked = isChoice || (place.kind === "dialog" && asksQuestion(scene));
  const isSlight =
    mentions(proseOf(scene), "trifles") ||
    meaningOf((place.heading || place.text).replace(/[?？؟]/g, "")).sense === "harmless";
  return isAsked && !isSlight ? "submit" : undefined;
}
