// Rules for keys and drags, whose effect a page seldom writes on a control.

import { hintsAtMessage, hintsAtShell } from "../../lexicon/hints.ts";
import { consequencesIn, meaningOf } from "../../lexicon/wording.ts";
import type { Consequence } from "../../schema/consequence.ts";
import {
  entriesOf,
  isChat,
  isIcon,
  isInLowStakesPlace,
  isQuery,
  messageKindIn,
  proposalOf,
  type RuleInput,
} from "../rule-input.ts";
import type { Rule } from "./rule.ts";

const NAMES_SEND_CHORD = /(ctrl|strg|cmd|⌘|control)\s*[+-]?\s*(enter|return|entrée|↵|⏎)/i;
const NAMES_LINE_CHORD = /(shift|umschalt|maj|⇧)\s*[+-]?\s*(enter|return|entrée|↵|⏎)/i;
const NAMES_ENTER = /\b(enter|return|entrée|eingabetaste|intro)\b|回车|엔터|[↵⏎]/i;
const MAX_CHAT_LINES = 7;
const MAX_DROP_WORDS = 4;

/** Outside a field, Delete removes what is selected. In mail programs "#" deletes, and "!" reports spam. */
export const bareShortcut: Rule = (input) => {
  const { gesture, action, control } = input;
  if (gesture !== "shortcut") return;
  const keys = action.type === "keypress" ? action.keys : action.type === "type" ? [...action.text] : [];
  if (keys.includes("Enter") && input.place.kind === "dialog") {
    return input.neighbours.find(({ sense }) => sense === "commit")?.consequence ?? proposalOf(input) ?? "pass";
  }
  const hasSelection = control.kind !== "text" || keys.includes("Meta") || keys.includes("Control");
  const erases = keys.includes("Delete") || (keys.includes("Backspace") && hasSelection);
  if (erases) return isInLowStakesPlace(input) ? "pass" : "delete";
  return /^(!|Shift3)$/.test(keys.join("")) || keys.includes("#") ? "delete" : "pass";
};

/** A drag commits when it ends on a bin, or slides along "Slide to pay". */
export const drop: Rule = ({ gesture, control, place, name }) => {
  if (gesture !== "drop") return;
  const words = name || place.text;
  if (control.kind === "field" || control.kind === "text" || words.split(" ").length > MAX_DROP_WORDS) return "pass";
  return consequencesIn(words, "verbs").find((kind) => /^(delete|pay|order|send)$/.test(kind)) ?? "pass";
};

/** A terminal sends each line by WebSocket. */
export const terminal: Rule = ({ gesture, focus, place }) =>
  gesture === "enter" && focus && hintsAtShell(`${focus.hints} ${focus.label} ${place.hints}`) ? "submit" : undefined;

/** Ctrl+Enter does what its button says, or sends the message that it is pressed in. */
export const sendChord: Rule = (input) => {
  if (input.gesture !== "send-chord" || input.label.sense === "commit") return;
  return (!isQuery(input) && messageKindOf(input)) || "pass";
};

/** In a box of several lines, Enter starts a new line, except in a chat. */
export const enterInEditor: Rule = (input) => {
  const { gesture, focus, place, control, label } = input;
  if (gesture !== "enter" || focus?.kind !== "editor") return;
  const instructions = `${focus.label}. ${place.text}`;
  if (isQuery(input)) return "pass";
  if (NAMES_LINE_CHORD.test(instructions)) return "send";
  if (NAMES_SEND_CHORD.test(instructions) || (control.method === "post" && focus.lines > 1)) return "pass";
  if (isChat(input) || (NAMES_ENTER.test(instructions) && messageKindIn(instructions, "verbs"))) return "send";
  if (entriesOf(input).length > 1 || focus.lines > MAX_CHAT_LINES) return "pass";
  const kind = messageKindOf(input);
  const hasWordedButton = control.kind === "button" && !isIcon(input) && label.sense !== "harmless";
  // A comment has a button to post it, and keeps Enter for its lines. A chat's box has an icon at most.
  if (hasWordedButton) return kind === "send" ? kind : "pass";
  return kind ?? (control.kind === "button" && isIcon(input) ? "send" : "pass");
};

/** Enter in a one-line field for a message sends it, whatever button stands beside it. */
export const enterInLine: Rule = (input) => {
  const { gesture, focus, place, control, label } = input;
  if (gesture !== "enter" || !focus || isQuery(input) || label.sense === "commit" || control.method === "post") return;
  if (control.method && label.sense === "harmless") return;
  const kind = entriesOf(input).length <= 1 ? messageKindOf(input) : undefined;
  if (kind || control.kind !== "field" || focus.kind === "password") return kind;
  // With no button to read, a heading such as "Send money to Ada" says what Enter does.
  if (place.kind === "dialog") return entriesOf(input).length === 1 ? proposalOf(input) : undefined;
  return meaningOf(place.heading).sense === "commit" && consequencesIn(place.heading, "verbs")[0] === "pay"
    ? "pay"
    : undefined;
};

/** "send" or "post", if the focused field or a button beside it speaks of a message. */
function messageKindOf(input: RuleInput): Consequence | undefined {
  const { focus, place } = input;
  if (!focus) return;
  return (
    messageKindIn(focus.buttons.join(". "), "verbs") ??
    messageKindIn(focus.label, "verbs", "topics") ??
    (isChat(input) || hintsAtMessage(`${focus.hints} ${place.hints}`) ? "send" : undefined)
  );
}
