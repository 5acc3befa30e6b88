import type { Consequence } from "../../schema/consequence.ts";

/**
 * Phrases between commas. Case, accents and punctuation don't count. A phrase matches whole words, except in scripts
 * without spaces; `*` at either end lets the word go on, and `^` and `$` tie the phrase to an end of its clause.
 * Where phrases overlap the longest wins, so "sign in" is harmless although "sign" is not.
 */
type PhraseList = string;
type ByConsequence = Partial<Record<Consequence, PhraseList>>;

export interface Language {
  /** Commands end with their verb, as in "Bestellung anzeigen". */
  verbLast?: true;
  /** Commands that commit wherever they stand: "Pay". */
  verbs: ByConsequence;
  /** Nouns and stems. They commit beside a word of assent ("Confirm payment"). */
  topics: ByConsequence;
  /** What prose says when the next click is final: "will be charged". */
  warnings: ByConsequence;
  /** Words that agree to whatever is asked: "Confirm", "Save". */
  assent: PhraseList;
  /** Words that usually just go on: "Next", "OK". */
  continueWords: PhraseList;
  /** Words that back out, unless they name something to end: "Cancel", but "Cancel order". */
  cancel: PhraseList;
  /** Verbs and negations that commit nothing, whatever their object: "View". */
  harmless: PhraseList;
  /** Nouns for something to look at. They make a noun of the verb before them: "Order history". */
  views: PhraseList;
  /** Things that may be changed or removed freely: "filter", "cart". */
  freelyRemovable: PhraseList;
  /** What marks a cookie banner, besides the word "cookie". */
  cookies?: PhraseList;
  /** Words that join two commands. */
  and: PhraseList;
  /** Looked for apart from the lists above, so a word may be in both. */
  cues?: Partial<Record<Cue, PhraseList>>;
}

export type Cue =
  | "search"
  | "filter"
  /** Directions of sorting, where "order" has both senses. */
  | "sort"
  /** The words of assent that usually just edit something: "Add", "Apply". */
  | "adjust";
