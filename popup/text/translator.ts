// The background words its errors and notes in English, for the model and the command, and stores them so. As with
// gettext, that English is the key: each `notice_` message of the English catalogue is a pattern for it.

/** Gives a message's translation, with these values in its placeholders. */
export type Word = (key: string, values: Record<string, string>) => string;

const LONGEST_NOTICE = 3000;
const LONGEST_VALUE = 600;
// A value stays inside its sentence, unless its name says otherwise.
const SHORT_VALUE = `(?:(?![.!?]\\s).){1,${LONGEST_VALUE}}?`;
const LONG_VALUES: Record<string, string> = { detail: ".*?", text: ".*?", quote: String.raw`"(?:[^"\\]|\\.)*"` };
const SENTENCE = /.*?(?:[.!?](?=\s)|$)/sy;
const SPACE = /\s*/y;

/**
 * Translates the sentences that it knows, and leaves the others, such as a provider's own words. A value is left as it
 * is, but for `detail`, which may be a notice itself, and `phrase`, which is part of one.
 */
export function translator(english: Record<string, string>, word: Word): (text: string) => string {
  const fixedLength = (message: string): number => message.replace(/\{\w+\}/g, "").length;
  const notices = Object.entries(english)
    .sort(([, a], [, b]) => fixedLength(b) - fixedLength(a))
    .map(([key, message]) => ({ key, pattern: patternOf(message), sign: longestPiece(message) }));

  function translate(text: string): string {
    if (text.length > LONGEST_NOTICE) return text;
    const likely = notices.filter(({ sign }) => text.includes(sign));
    let [at, result] = [0, ""];
    const take = (pattern: RegExp): RegExpExecArray | null => {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      at += match?.[0].length ?? 0;
      return match;
    };
    const next = (): string => {
      for (const { key, pattern } of likely) {
        const match = take(pattern);
        if (match) return word(key, Object.fromEntries(Object.entries(match.groups ?? {}).map(translateValue)));
      }
      return take(SENTENCE)?.[0] ?? "";
    };
    while (at < text.length) result += next() + take(SPACE)?.[0];
    return result;
  }

  const translateValue = ([name, value]: [string, string]): [string, string] => [
    name,
    name === "detail" || name === "phrase" ? translate(value) : value,
  ];
  return translate;
}

const longestPiece = (message: string): string =>
  message.split(/\{\w+\}/).reduce((longest, piece) => (piece.length > longest.length ? piece : longest));

function patternOf(message: string): RegExp {
  const pieces = message.split(/\{(\w+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece.replace(/[^\w\s]/g, "\\$&");
    return `(?<${piece}>${LONG_VALUES[piece] ?? SHORT_VALUE})`;
  });
  // What doesn't end as a sentence does must end the text.
  return new RegExp(pieces.join("") + (/([.!?]|\{quote\})$/.test(message) ? "(?=\\s|$)" : "$"), "sy");
}
