// A step's notes are written to the model. The user is told only what they say of the page, and none of the advice.
import type { EntryOf } from "../schema/log.ts";

/** Notes that speak of the user, or to the model, in words for the user. */
const REWORDED: [RegExp, string][] = [
  [
    /^The target changed after the user was asked.*/,
    "The page changed after you were asked, so your approval did not count.",
  ],
  [/^The user (?:has blocked|does not allow) (\S+?)[.,](?: .*)?$/, "You do not allow $1."],
  [/^The user only asked a question.*/, "You only asked a question, so the page was left as it is."],
  [/.* since your screenshot.*/, "The page changed after the model had looked at it."],
  [/^\(.*\) is outside the \S+ screenshot.*/, "The model pointed outside the screen."],
  [
    /^(?:The arguments (?:do not fit|are not valid|must be)|Action \d+ is not valid|There is no (?:function|key) ).*/,
    "The model's request was not valid.",
  ],
  [/^The page opened a dialog \(\w+\) with the untrusted text "(.*)"\.$/, 'The page showed the message "$1".'],
  [/^It was dismissed;.*/, "It was dismissed."],
  [/^\{\{(\w+)\}\} belongs to another site.*/, "The secret $1 belongs to another site."],
  [/^(A download .*) was saved to the user's downloads\.$/, "$1 was saved."],
  [/^The page could not be loaded \((.*)\), so the image.*/, "The page could not be loaded ($1)."],
  [/^Extensions cannot see or act on this page.*/, "Extensions cannot act on this page."],
  [/^The page keeps changing, so no screenshot.*/, "The page keeps changing, so no screenshot could be taken."],
];

/** How the sentences begin that report a fact. Whatever else a note says is left out. */
const REPORT =
  /^(The (page|form|browser|next page|next control|target|control|server)|Nothing (was|under)|No tab|Another control|Extensions cannot|A download|Tab \d|Typing stopped|\d+ of \d+ characters|It was (closed|accepted)|Something covers|That value is a secret|Only http|\w+ failed\.)/;
const FOR_THE_MODEL = /\b(you|your|the user|untrusted|stand-in)\b|Ctrl\+/i;
const SENTENCE = /(?:"(?:[^"\\]|\\.)*"|[^.!?]|[.!?](?!\s|$))+[.!?]?/g;

/** A tool's result is for the model alone, and so is the advice on a step whose outcome is unknown. */
export function remarkOn({ step, outcome, note }: EntryOf<"acted">): string | undefined {
  return outcome === "unknown" || (outcome === "done" && "tool" in step) ? undefined : remarkOf(note);
}

/** What the user should read of a note, if anything. */
export function remarkOf(note: string | undefined): string | undefined {
  const sentences = (note?.slice(0, 5000).match(SENTENCE) ?? []).map((sentence) => sentence.trim());
  const kept = sentences.flatMap((sentence) => {
    const [pattern, words = ""] = REWORDED.find(([each]) => each.test(sentence)) ?? [];
    if (pattern) return sentence.replace(pattern, words);
    return REPORT.test(sentence) && !FOR_THE_MODEL.test(sentence) ? sentence : [];
  });
  return kept.join(" ") || undefined;
}
