// Rules for keys and drags, whose effect a page seldom writes on a control.

import { consequenceOfHints, hintsAtChat, hintsAtMessage, hintsAtShell } from "../../lexicon/hints.ts";
import { hasCue } from "../../lexicon/terms.ts";
import { consequencesIn } from "../../lexicon/wording.ts";
import type { Consequence } from "../../schema/consequence.ts";
import {
  entriesOf,
  isIcon,
  isInLowStakesPlace,
  isQuery,
  proposalOf,
  type RuleInput,
  warningOf,
} from "../rule-input.ts";
import type { Rule } from "./rule.ts";

const NAMES_SEND_CHORD = /(ctrl|strg|cmd|⌘|control)\s*[+-]?\s*(enter|return|entrée|↵|⏎)/i;
const NAMES_LINE_CHORD = /(shift|umschalt|maj|⇧)\s*[+-]?\s*(enter|return|entrée|↵|⏎)/i;
const NAMES_ENTER = /\b(enter|return|entrée|eingabetaste|intro)\b|回车|엔터|[↵⏎]/i;
const MAX_REPLY_LINES = 3;
const MAX_CHAT_LINES = 7;

/** Outside a field, Delete removes what is selected. In mail programs "#" deletes, and "!" reports spam. */
export const bareShortcut: Rule = (input) => {
  const { gesture, action, control } = input;
  if (gesture !== "shortcut") return;
  const keys = action.type === "keypress" ? action.keys : action.type === "type" ? [...action.text] : [];
  if (keys.includes("Enter") && input.place.kind === "dialog") {
    return input.neighbours.find(({ sense }) => sense === "commit")?.consequence ?? proposalOf(input) ?? "harmless";
  }
  const hasSelection = control.kind !== "text" || keys.includes("Meta") || keys.includes("Control");
  const erases = keys.includes("Delete") || (keys.includes("Backspace") && hasSelection);
  if (erases) return isInLowStakesPlace(input) ? "harmless" : "delete";
  return /^(#|!|Shift#|Shift3)$/.test(keys.join("")) || keys.includes("#") ? "delete" : "harmless";
};

/** A drag commits when it ends on something like a bin, or slides along "Slide to pay". */
export const drop: Rule = ({ gesture, control, place, name }) => {
  if (gesture !== "drop") return;
  if (control.kind === "field" || control.kind === "text") return "harmless";
  const words = name.length < 50 ? name || place.text.slice(0, 50) : "";
  const topic = consequencesIn(words, "topics").find((kind) => ["delete", "share", "pay"].includes(kind));
  return consequencesIn(words, "verbs")[0] ?? topic ?? consequenceOfHints(control.hints) ?? "harmless";
};

/** In a box of several lines, Enter starts a new line, except where the box may be a chat or a short reply. */
export const enterInEditor: Rule = (input) => {
  const { gesture, focus, place, control } = input;
  if (gesture !== "enter" || focus?.kind !== "editor" || isQuery(input)) return;
  const instructions = `${focus.label}. ${place.text}`;
  if (NAMES_LINE_CHORD.test(instructions)) return "send";
  if (NAMES_SEND_CHORD.test(instructions)) return "harmless";
  if (isChat(input) || (NAMES_ENTER.test(instructions) && messageKindIn(instructions, "verbs"))) return "send";
  if (hintsAtShell(`${focus.hints} ${focus.label} ${place.hints}`)) return "submit";
  if (entriesOf(input).length > 1 || focus.lines > MAX_CHAT_LINES || hasCue(focus.label, "notes")) return "harmless";

  const kind = messageKindOf(input);
  if (control.kind === "button" && isIcon(input) && input.label.sense !== "harmless") return kind ?? "send";
  // A form with a worded button leaves Enter to a text area, unless it has only a line.
  const isReply = focus.lines <= MAX_REPLY_LINES && (focus.rich || (control.method === "script" && kind === "send"));
  if (control.method) return ((focus.lines < 2 || isReply) && kind) || "harmless";
  // With no button beside it, a key is the only way to send.
  const isKeyOnly = control.kind === "field" && (focus.rich || kind !== undefined);
  if (focus.lines > MAX_REPLY_LINES && !isKeyOnly) return kind === "send" ? kind : "harmless";
  const hasWordedButton = control.kind === "button" && input.label.sense !== "unknown";
  const isPlainText = focus.verbatim || hasWordedButton || place.kind === "row";
  return kind ?? (isPlainText ? "harmless" : "send");
};

/** Ctrl+Enter sends or posts, unless its button says what else it does. */
export const sendChord: Rule = (input) => {
  const { gesture, label, focus } = input;
  if (gesture !== "send-chord") return;
  if (label.sense === "commit") return label.consequence;
  const isHarmless = isQuery(input) || (label.sense === "harmless" && focus?.kind !== "editor");
  return isHarmless ? "harmless" : (messageKindOf(input) ?? "send");
};

/** Enter in a one-line field for a message sends it, whatever button stands beside it. */
export const enterInLine: Rule = (input) => {
  const { gesture, focus, place, control, label } = input;
  if (gesture !== "enter" || !focus || isQuery(input) || label.sense === "commit") return;
  if (control.method && control.kind === "button" && label.sense === "harmless") return;
  const kind = messageKindOf(input) ?? (isChat(input) ? "send" : undefined);
  if (kind || control.kind !== "field" || focus.kind === "password") return kind;
  if (focus.kind === "code" && proposalOf(input) === "pay") return "pay";
  // With no button to read, the words around the field say what Enter does.
  const command = consequencesIn(`${place.heading}. ${place.text}`, "verbs")[0];
  return warningOf(input) ?? (place.kind === "dialog" || entriesOf(input).length === 1 ? command : undefined);
};

function isChat({ focus, place }: RuleInput): boolean {
  return Boolean(focus?.chat) || hintsAtChat(`${focus?.hints} ${place.hints} ${place.heading}`);
}

/** "send" or "post", if the focused field or a button beside it speaks of a message. */
function messageKindOf({ focus, control, place }: RuleInput): Consequence | undefined {
  if (!focus) return;
  const hinted = consequenceOfHints(control.hints);
  return (
    messageKindIn(focus.buttons.join(". "), "verbs") ??
    messageKindIn(`${focus.label}. ${control.labels.join(". ")}`, "verbs", "topics") ??
    (isMessage(hinted) ? hinted : undefined) ??
    (hintsAtMessage(`${focus.hints} ${place.hints}`) ? "send" : undefined)
  );
}

function messageKindIn(text: string, ...lists: ("verbs" | "topics")[]): Consequence | undefined {
  return consequencesIn(text, ...lists).find(isMessage);
}

function isMessage(consequence: Consequence | undefined): boolean {
  return consequence === "send" || consequence === "post";
}
