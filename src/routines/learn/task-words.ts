// What the user's task says about a text on the page: whether it names it as a value, and what it calls it.

import { isCode, isNumber } from "../../base/record-keys.ts";
import { wholeWords } from "../../base/text.ts";
import { isCommand } from "../../lexicon/topics/commands.ts";

const OPENING_QUOTE = /["“„«‘'`] ?$/u;
const CLOSING_QUOTE = /^[.,]? ?["”“»’'`]/u;
const SENTENCE_END = /(^|[.!?] )$/;
/** Words that point at a part of the application, as in "go to Reports" or "the Reports tab". */
const DIRECTION = /\b(go to|click|click on|press|under)( the)? ["“'‘]?$/i;
const FURNITURE = /^["”'’]? (tab|menu|button|link|section|screen|dialog|form)\b/i;
const SMALL_WORD =
  /^(the|a|an|of|to|for|in|on|at|as|by|with|from|and|or|is|it|its|his|her|him|them|me|my|up|then|de|het|een|van|der|die|das|le|la|o|do|da)$/i;
const PASSED_OVER = /^(called|named|titled|number|no|nr|id)$/i;

export interface Mention {
  /** It is quoted, or is a code, so it is a value wherever the page shows it. */
  isSure: boolean;
  /** The task spells it as the page does, and not merely as a sentence's first word. */
  isVerbatim: boolean;
  /** The word that the task has for it, as "Label" in "with the label billing". */
  noun?: string;
}

export function mentionOf(task: string, text: string): Mention | undefined {
  if (!/[\p{L}\p{N}]/u.test(text) || text.length > task.length) return undefined;
  const words = task.replace(/\s+/g, " ");
  const mentions = [...words.matchAll(new RegExp(wholeWords(text), "giu"))].flatMap(({ index, 0: match }) => {
    const [before, after] = [words.slice(0, index), words.slice(index + match.length)];
    if (DIRECTION.test(before) || FURNITURE.test(after)) return [];
    const isSure = (OPENING_QUOTE.test(before) && CLOSING_QUOTE.test(after)) || isCode(text);
    const isVerbatim = match === text && !SENTENCE_END.test(before);
    // "Archive" is a folder in "move it to Archive", and a command in "archive it".
    if (!isSure && isCommand(text) && !(isVerbatim && /^\p{Lu}/u.test(text))) return [];
    if (!isSure && !isNumber(text) && (text.length < 2 || SMALL_WORD.test(text))) return [];
    return { isSure, isVerbatim, noun: nounIn(before) };
  });
  return mentions.find(({ isSure }) => isSure) ?? mentions.find(({ isVerbatim }) => isVerbatim) ?? mentions[0];
}

function nounIn(before: string): string | undefined {
  const words = before.replace(/[\s"“„«‘'`#:]+$/u, "").split(" ");
  const noun = words.findLast((word) => !PASSED_OVER.test(word)) ?? "";
  const isNoun = /^\p{Ll}{3,}$/u.test(noun) && !SMALL_WORD.test(noun) && (!isCommand(noun) || noun === "file");
  return isNoun ? noun.charAt(0).toUpperCase() + noun.slice(1) : undefined;
}
