// What the name of a command, or a segment of a path, says that it does.
import * as known from "../../lexicon/topics/request-words.ts";
import { wordsIn } from "../../lexicon/topics/request-words.ts";

export type Sense = "writes" | "inspects" | "reads" | "mostly-reads" | "opens" | "runs";

export function isWritingVerb(word: string): boolean {
  return [known.ACTING_VERB, known.ACTING_NOUN, known.STORING_VERB, known.OTHER_WRITING_VERB].some((verbs) =>
    verbs.test(word),
  );
}

export function senseOf(name: string): Sense | undefined {
  const words = wordsIn(name.replace(/auto.complete/i, "autocomplete"));
  // In "user.getUpdates", the verb begins the last part.
  const [head = ""] = wordsIn(name.split(/[./:]/).at(-1) ?? "");
  const isJoined = words.some((word) => known.JOINING_WORD.test(word));
  const isGoverned =
    known.GOVERNING_VERB.test(head) && wordsIn(name.split(/[./:]/).at(-1) ?? "").length > 1 && !isJoined;
  if (words.some(isWritingVerb) && !isGoverned) {
    const previews = words.at(-1) === "preview" && !isJoined && !/^(save|set|upload|delete|send)$/.test(head);
    return previews ? "inspects" : "writes";
  }
  if (isJoined && !words.includes("count")) return undefined;
  const ends = [head, words.at(-1) ?? ""];
  const has = (pattern: RegExp): boolean => ends.some((word) => pattern.test(word));
  if (words.length > 1 && head === "edit") return "opens";
  if (has(known.INSPECTING_VERB)) return "inspects";
  if (has(known.READING_VERB) || words.includes("search") || words.includes("get")) return "reads";
  if (has(known.MOSTLY_READING_WORD) || isGoverned) return "mostly-reads";
  if (has(known.OPENING_WORD)) return "opens";
  return has(known.RUNNING_VERB) ? "runs" : undefined;
}

/** The name as words between spaces, for the patterns that match phrases. */
export const phraseOf = (name: string): string => wordsIn(name).join(" ");
