// Looks up the words of one topic. Each topic has its own file in `topics/`, so a content script bundles only what it uses.
// All languages are tried, because a page's `lang` attribute is too often missing or wrong.
import { matcherOf, normalise, type PhraseMatcher, parsePhrases } from "./phrases.ts";

/** A list of phrases for each language code. `languages/language.ts` explains the notation. */
export type WordTable = Record<string, string>;

type TextTest = (text: string) => boolean;

/** The index is built at first use, which keeps a script's start quick. */
export function lazyMatcher(...lists: string[]): PhraseMatcher {
  let matcher: PhraseMatcher | undefined;
  return (clause, start) => {
    matcher ??= matcherOf(lists.flatMap((list) => parsePhrases(list)));
    return matcher(clause, start);
  };
}

/** Tests whether a text contains a phrase of the table. A phrase doesn't count where one of the `exceptions` begins. */
export function containsAny(table: WordTable, exceptions = ""): TextTest {
  const [match, matchException] = [lazyMatcher(...Object.values(table)), lazyMatcher(exceptions)];
  return (text) => {
    const words = normalise(text);
    for (let start = 0; start < words.length; start++) {
      if (match(words, start) && !matchException(words, start)) return true;
    }
    return false;
  };
}

/** Tests whether a whole text is one phrase of the table. */
export function equalsAny(table: WordTable): TextTest {
  const match = lazyMatcher(...Object.values(table));
  return (text) => {
    const words = normalise(text);
    return match(words, 0)?.text === words;
  };
}
