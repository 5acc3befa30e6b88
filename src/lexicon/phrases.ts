// The one matcher for every word table. `languages/language.ts` explains how phrases are written.

export interface PhrasePattern {
  text: string;
  before: Edge;
  after: Edge;
}
/** What must lie at one end of a phrase. */
type Edge = "clause" | "word" | "anything";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/u;
// The marks that writers may leave out: accents, and Hebrew and Arabic vowels. Others, as in Hindi, are letters.
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[\ufe00-\ufe0f]|[\u0640'’\p{Cf}]/gu;
// French and Italian join an article to its noun: "l'achat".
const ELISION = /(?<!\p{L})([cdjlmnst]|qu|un|\p{L}{1,3}ll)['’](?=[aeiouh])/gu;
// Two-letter Chinese labels are often spaced out: "删 除".
const SPACING = /(?<=\p{sc=Han}) (?=\p{sc=Han})/gu;
const CLAUSE_END = /[,;:!?|&+()·•–—、。،؟¿¡]|\.(?!\d)| - /;
const VARIANTS: Record<string, string> = { ß: "ss", ı: "i", ς: "σ", ى: "ي", ی: "ي", ک: "ك" };

/** The text in lower case and without accents, as words and symbols between single spaces. */
export function normalise(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ELISION, "$1 ")
    .replace(OPTIONAL_MARKS, "")
    .normalize("NFC")
    .replace(/[ßıςىیک]/g, (letter) => VARIANTS[letter] ?? letter)
    .replace(/[\p{So}←-⇿×]/gu, " $& ")
    .replace(/[^\p{L}\p{M}\p{N}\p{So}←-⇿×]+/gu, " ")
    .replace(SPACING, "")
    .trim();
}

export function normalisedClauses(text: string): string[] {
  return text.normalize("NFKC").split(CLAUSE_END).map(normalise);
}

export function parsePhrases(phrases = ""): PhrasePattern[] {
  const written = phrases.trim().split(/\s*,\s*/);
  return written.filter(Boolean).map((phrase) => {
    const text = normalise(phrase);
    return { text, before: edgeOf(phrase[0], text[0]), after: edgeOf(phrase.at(-1), text.at(-1)) };
  });
}

/** Finds the longest of its phrases at a position of a normalised clause. */
export type PhraseMatcher<Found = PhrasePattern> = (clause: string, start: number) => Found | undefined;

export function matcherOf<Found extends PhrasePattern>(phrases: Found[]): PhraseMatcher<Found> {
  const byInitial = new Map<string, Found[]>();
  for (const phrase of phrases.toSorted((a, b) => b.text.length - a.text.length)) {
    const initial = phrase.text.charAt(0);
    byInitial.get(initial)?.push(phrase) ?? byInitial.set(initial, [phrase]);
  }
  return (clause, start) => byInitial.get(clause.charAt(start))?.find((phrase) => matches(clause, start, phrase));
}

function edgeOf(mark: string | undefined, letter = ""): Edge {
  if (mark === "^" || mark === "$") return "clause";
  return mark === "*" || UNSPACED.test(letter) ? "anything" : "word";
}

function matches(clause: string, start: number, { text, before, after }: PhrasePattern): boolean {
  return clause.startsWith(text, start) && fits(before, clause[start - 1]) && fits(after, clause[start + text.length]);
}

function fits(edge: Edge, neighbour: string | undefined): boolean {
  if (edge === "anything" || neighbour === undefined) return true;
  return edge === "word" && (neighbour === " " || UNSPACED.test(neighbour));
}
