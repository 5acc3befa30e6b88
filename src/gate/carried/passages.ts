// Finds the passages of a text that could identify someone or something: codes, addresses, names and sentences.
// Texts are compared by their letters and digits alone, so spacing, case and punctuation hide nothing.

interface Word {
  text: string;
  key: string;
  start: number;
}

const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]\p{M}*|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;
const YEAR = /^(19|20)\d\d$/;
const SENTENCE_WORDS = 5;
const CODE_DIGITS = 4;
const CODE_LENGTH = 6;
const LONGEST_PLAIN_WORD = 20;

const EMAIL = /[\p{L}\d._-]{1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;
const LONG_NUMBER = /\p{L}{0,8}\d(?:[ .-]?\p{Lu}{0,4}\d){7,}/gu;
const DATE = /^(\d{4}[.-]\d\d[.-]\d\d|\d\d[.-]\d\d[.-]\d{4})(?!\d)/;
const SHORT_CODE = /[\p{L}\d]*\d(?:[\p{L} .-]?\d){3,}[\p{L}\d]*/gu;
const NAME = /\p{Lu}\p{Ll}+(?:[ +_](?:\p{Lu}\p{Ll}+|\d+))+/gu;
const SENTENCE = /[\p{L}\d'’]+(?:[ ,+]+[\p{L}\d'’]+){7,}/gu;

/** The letters and digits of a text, in lower case and without accents. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The telling passages of a page's line that are in the outgoing text. Both `outgoing` and `known` are keys. */
export function passagesOf(line: string, outgoing: string, known: string): string[] {
  const words = [...line.matchAll(WORD)].map(({ 0: text, index }) => ({ text, key: keyOf(text), start: index }));
  const passages: string[] = [];
  for (let first = 0; first < words.length; first++) {
    let [end, key] = [first, ""];
    while (end < words.length && outgoing.includes(key + words[end]?.key)) key += words[end++]?.key;
    const run = words.slice(first, end);
    const [head, last] = [words[first] as Word, run.at(-1)];
    if (!last) {
      if (sharesPartOfCode(head.key, outgoing, known)) passages.push(head.text);
      continue;
    }
    const passage = line.slice(head.start, last.start + last.text.length);
    if (known.includes(key) || !isTelling(passage, run, known)) continue;
    passages.push(passage);
    first = end - 1;
  }
  return passages;
}

/** `known` holds what is no news to the other site. It may be part of a passage, but can't make it telling. */
function isTelling(passage: string, run: Word[], known: string): boolean {
  const news = run.filter(({ key }) => !YEAR.test(key) && !(key.length > 2 && known.includes(key)));
  const digits = news.flatMap(({ key }) => key.match(/\d/g) ?? []).length;
  const hasCode = news.some(
    ({ key }) => key.length > LONGEST_PLAIN_WORD || (key.length >= CODE_LENGTH && /\d\p{L}|\p{L}\d/u.test(key)),
  );
  // In a script without capitals, any two words may be a name. Chinese has a word for each character here.
  const nameParts = news.filter(({ text }) => /^(\p{Lu}.|\p{Lo}\P{M}*.|\d)/u.test(text));
  const isName = nameParts.length > 1 && nameParts.some(({ key }) => /\p{L}{3}/u.test(key));
  const isSentence = run.length >= SENTENCE_WORDS && news.length > run.length / 2;
  return digits >= CODE_DIGITS || hasCode || isName || isSentence || (news.length > 0 && /\S@\S+\.\S/.test(passage));
}

/** A code may be carried in pieces. */
function sharesPartOfCode(key: string, outgoing: string, known: string): boolean {
  if (key.length <= CODE_LENGTH || !/\d/.test(key)) return false;
  const parts = Array.from({ length: key.length - CODE_LENGTH + 1 }, (_, at) => key.slice(at, at + CODE_LENGTH));
  return parts.some((part) => /\d.*\d/.test(part) && outgoing.includes(part) && !known.includes(part));
}

/** What a model seldom makes up, and so has probably read: a long number or a mail address. */
export function identifiersIn(text: string): string[] {
  return [...(text.match(EMAIL) ?? []), ...(text.match(LONG_NUMBER) ?? []).filter((number) => !DATE.test(number))];
}

/** All that has the shape of a telling passage, for when there is no page's text to compare with. */
export function likelyPassagesIn(text: string): string[] {
  const codes = (text.match(SHORT_CODE) ?? []).filter((code) => !YEAR.test(code) && !DATE.test(code));
  return [...identifiersIn(text), ...codes, ...(text.match(NAME) ?? []), ...(text.match(SENTENCE) ?? [])];
}
