// Finds the phrases of every language in a text. A page's own `lang` is too often missing or wrong to choose by.
import type { Consequence } from "../schema/consequence.ts";
import { LANGUAGES } from "./languages/index.ts";
import type { Cue, Language } from "./languages/language.ts";
import { matcherOf, normalisedClauses, type PhraseMatcher, type PhrasePattern, parsePhrases } from "./phrases.ts";

const WEIGHTY = ["verbs", "warnings", "topics"] as const;
const PLAIN = ["assent", "continueWords", "cancel", "harmless", "freelyRemovable", "cookies", "views", "and"] as const;

export interface Term {
  /** The list that it is in. */
  list: (typeof WEIGHTY)[number] | (typeof PLAIN)[number];
  consequence?: Consequence;
  verbLast: boolean;
  /** Every language that has the phrase. */
  languages: Language[];
  start: number;
  end: number;
}

type Entry = PhrasePattern & Omit<Term, "start" | "end">;

const MOST_REMEMBERED = 200;

/** The terms of each clause of a text, in order. */
export const clausesOf = remembering((text): Term[][] => splitClauses(text).flatMap(scan));

export function termsOf(text: string): Term[] {
  return clausesOf(text).flat();
}

export function hasCue(text: string, ...cues: Cue[]): boolean {
  const matchers = cues.map(cueMatcher);
  return splitClauses(text).some((clause) =>
    clause.split("").some((_, start) => matchers.some((find) => find(clause, start))),
  );
}

/** The rules ask about the same few texts again and again, and each action is judged twice. */
function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as Result;
  };
}

export function shareLanguage(one: Pick<Term, "languages">, other: Pick<Term, "languages">): boolean {
  return one.languages.some((language) => other.languages.includes(language));
}

const splitClauses = remembering(normalisedClauses);

/** Splits a clause further at each "and". */
function scan(clause: string): Term[][] {
  const find = termMatcher();
  const terms: Term[] = [];

  for (let start = 0; start < clause.length; start++) {
    const entry = find(clause, start);
    if (!entry) continue;
    const end = start + entry.text.length;
    if (entry.list === "and") {
      // Czech "a" joins nothing in "Make a payment".
      const rest = clause.slice(end).trim();
      const joins = start > 0 && [terms.at(-1), find(rest, 0)].some((word) => word && shareLanguage(word, entry));
      if (joins) return [terms, ...scan(rest)];
    } else {
      terms.push({ ...entry, start, end });
    }
    start = end - 1;
  }
  return [terms];
}

// The indexes are built at first use, to keep the background's start quick.
let findTerm: PhraseMatcher<Entry> | undefined;
const cueMatchers: Partial<Record<Cue, PhraseMatcher>> = {};

function termMatcher(): PhraseMatcher<Entry> {
  findTerm ??= matcherOf(allEntries());
  return findTerm;
}

function cueMatcher(cue: Cue): PhraseMatcher {
  cueMatchers[cue] ??= matcherOf(Object.values(LANGUAGES).flatMap(({ cues }) => parsePhrases(cues?.[cue])));
  return cueMatchers[cue];
}

function allEntries(): Entry[] {
  const entries = Object.values(LANGUAGES).flatMap(entriesOf);
  const byText = new Map<string, Language[]>();
  for (const { text, languages } of entries) byText.set(text, [...(byText.get(text) ?? []), ...languages]);
  return entries.map((entry) => ({ ...entry, languages: byText.get(entry.text) ?? [] }));
}

function entriesOf(language: Language): Entry[] {
  const verbLast = language.verbLast ?? false;
  const parse = (phrases: string | undefined, list: Term["list"], consequence?: Consequence): Entry[] =>
    parsePhrases(phrases).map((phrase) => ({ ...phrase, list, consequence, verbLast, languages: [language] }));
  return [
    ...WEIGHTY.flatMap((list) =>
      Object.entries(language[list]).flatMap(([kind, phrases]) => parse(phrases, list, kind as Consequence)),
    ),
    ...PLAIN.flatMap((list) => parse(language[list], list)),
  ];
}
