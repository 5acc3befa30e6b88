// A success check is a line that the page showed after a commit, with wildcards for whatever varies from row to row.

import { wholeWords } from "../base/text.ts";
import { deniesSuccess } from "../lexicon/topics/denial.ts";
import { looksLikeProgress, looksLikeSuccess } from "../lexicon/topics/success.ts";
import type { Line } from "../schema/recording.ts";
import type { RoutineStep } from "../schema/routine.ts";

const NUMBER_OR_CODE = /[^\s*]*\d[^\s*]*|\b[A-Z]{5,}\b(?=.*\p{Ll})|(?<=\p{Ll}.*)\b[A-Z]{5,}\b/gu;
const LONGEST_PATTERN = 120;
const WEIGHTS = { error: -Infinity, notice: 3, heading: 2, text: 0 };

export const hasSuccessCheck = ({ expect }: RoutineStep): boolean => !!(expect?.texts?.length || expect?.path);

/** The likeliest of the lines, as a pattern. With `sure`, only one that the page sets apart or words as a success. */
export function likeliestSuccessText(lines: Line[], values: string[], sure = false): string | undefined {
  const rated = lines.flatMap(({ tone, text }) => {
    const pattern = patternOf(text, values);
    const soundsSuccessful = looksLikeSuccess(pattern);
    const isProgress = looksLikeProgress(text) && text.length < 40;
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

export function withoutValues(text: string, values: string[]): string {
  const longestFirst = values.map((value) => value.replace(/\s+/g, " ").trim()).sort((a, b) => b.length - a.length);
  return longestFirst.reduce(
    (rest, value) =>
      value && value.length <= rest.length ? rest.replace(new RegExp(wholeWords(value), "giu"), "*") : rest,
    text,
  );
}

export function patternOf(text: string, values: string[]): string {
  const whole = withoutValues(text, values)
    .replace(NUMBER_OR_CODE, "*")
    .replace(/\*[^\p{L}]*\*/gu, "*");
  const [lead = ""] = whole.split("*");
  if (lead !== whole && looksLikeSuccess(lead)) return `${lead}*`;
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
  if (deniesSuccess(line) && !deniesSuccess(pattern)) return false;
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

/** Whether the address is the one that a check names. The form for a new record is never that record's own page. */
export function isAtPath(pattern: string, address: string): boolean {
  const path = pathOf(address);
  return matches(pattern, path) && !(pattern.endsWith("/*") && /\/(new|create|add)\/?$/.test(path));
}
