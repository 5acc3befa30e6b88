// The sign of success: a line that a page showed after a commit, less whatever varies from row to row.

import { wholeWords } from "../base/text.ts";
import { DENIAL } from "../lexicon/denial.ts";
import type { Line } from "../schema/recording.ts";

const SUCCESS =
  /thank|success|saved|created|added|sent|submitted|received|updated|deleted|removed|confirm|complete|registered|booked|placed|done|bedankt|opgeslagen|verzonden|danke|erfolg|gespeichert|merci|succès|enregistr|gracias|guardad|éxito|obrigad|sucesso|salv[oa]|grazie|успе|спасибо|成功|完了|완료|✓|✔/i;
const COMPLAINT =
  /\b(invalid|incorrect|wrong|required|must|already|taken|missing|too (long|short|many|large|small)|not (a )?(valid|allowed|accepted)|please (enter|fill|choose|select|correct|provide)|enter a valid|rejected|refused|ongeldig|verplicht|ungültig|erforderlich|invalide|obligatoire|inválid[oa]|obligatori[oa]|obrigatóri[oa])\b/i;
const UNDER_WAY = /(…|\.\.\.)$|^(loading|saving|sending|please wait)/i;
const NUMBER_OR_CODE = /[^\s*]*\d[^\s*]*|\b[A-Z]{5,}\b(?=.*\p{Ll})|(?<=\p{Ll}.*)\b[A-Z]{5,}\b/gu;
const LONGEST_PATTERN = 120;
const WEIGHTS = { error: -Infinity, notice: 3, heading: 2, text: 0 };

export const looksLikeSuccess = (text: string): boolean => SUCCESS.test(text);

/** Whether the words find fault with what was entered. "Try again" does not: the first try may have arrived. */
export const looksLikeError = (text: string): boolean => COMPLAINT.test(text);

/** The likeliest of the lines, as a pattern. With `sure`, only one that the page sets apart or words as a success. */
export function likeliestSuccessText(lines: Line[], values: string[], sure = false): string | undefined {
  const rated = lines.flatMap(({ tone, text }) => {
    const pattern = patternOf(text, values);
    const soundsSuccessful = looksLikeSuccess(pattern);
    const isProgress = UNDER_WAY.test(text) && text.length < 40;
    if (
      isProgress ||
      !/\p{L}{2}/u.test(pattern) ||
      tone === "error" ||
      (sure && !soundsSuccessful && tone !== "notice")
    )
      return [];
    return { pattern, score: WEIGHTS[tone] + (soundsSuccessful ? 4 : 0) + Math.min(pattern.length, 50) / 100 };
  });
  return rated.sort((a, b) => b.score - a.score)[0]?.pattern;
}

export function patternOf(text: string, values: string[]): string {
  const longestFirst = values.map((value) => value.replace(/\s+/g, " ").trim()).sort((a, b) => b.length - a.length);
  const blanked = longestFirst.reduce(
    (rest, value) =>
      value && value.length <= rest.length ? rest.replace(new RegExp(wholeWords(value), "giu"), "*") : rest,
    text,
  );
  const whole = blanked.replace(NUMBER_OR_CODE, "*").replace(/\*[^\p{L}]*\*/gu, "*");
  const [lead = ""] = whole.split("*");
  if (lead !== whole && SUCCESS.test(lead)) return `${lead}*`;
  return whole.length > LONGEST_PATTERN || whole.endsWith("…")
    ? `${whole.slice(0, -1).slice(0, LONGEST_PATTERN)}*`
    : whole;
}

/** No regular expression: a routine's file is untrusted, and must not be able to make the match slow. */
export function matches(pattern: string, text: string): boolean {
  const tidy = (words: string): string => words.replace(/\s+/g, " ").trim().toLowerCase();
  const [first = "", ...rest] = pattern.split("*").map(tidy);
  const line = tidy(text);
  const last = rest.pop();
  if (DENIAL.test(line) && !DENIAL.test(pattern)) return false;
  if (last === undefined) return line === first;
  let at = line.startsWith(first) ? first.length : Infinity;
  for (const piece of rest) at = line.includes(piece, at) ? line.indexOf(piece, at) + piece.length : Infinity;
  return at <= line.length - last.length && line.endsWith(last);
}

/** An address's path and fragment, where a part with a digit in it is taken for an id. */
export function pathOf(address: string): string {
  if (!URL.canParse(address)) return "";
  const { pathname, hash } = new URL(address);
  return (pathname + hash.replace(/\?.*/, "")).replace(/[^/#]*\d[^/#]*/g, "*").slice(0, LONGEST_PATTERN);
}
