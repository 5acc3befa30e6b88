// Tells a record's whole key from a namesake's. Content scripts use this too, so it imports only text helpers.

import { keyOf } from "./text.ts";

/** The words before and after a key in the first run, up to and with the nearest punctuation. `*` stands for a number. */
export type Neighbours = [before: string, after: string];

/** What ends a name within a line, as in "Ann Lee (Porto)" or "Order 7: Ann Lee". */
const BREAK = /[,;:()[\]<>|·•"“”«»–—›→]|\s[-/]\s|[.!?](?=\s|$)|(?<=^|\s)['‘`]|['’`](?=\s|$|[.,?])/gu;
/** A sign that joins the key to more of a name, as in "bob_smith" or "INV-7/2". */
const JOINS_AFTER = /^[-._@/+'’](?=[\p{L}\p{N}])/u;
const JOINS_BEFORE = /(?<=[\p{L}\p{N}])[-._@/+'’]$/u;
const LEADING_VERB = /^(edit|view|open|show|select|delete|remove|download)( \p{Ll}+)?$/iu;
const TIME = new RegExp(
  String.raw`\b\d{1,2}:\d\d\b|\b\d{4}-\d\d-\d\d|\b\d{1,2}[./]\d{1,2}[./]\d{2,4}\b|^(just now|now|today|yesterday)$|` +
    String.raw`\b(\d+|an?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?|weeks?|months?|years?)( ago\b|$)|` +
    String.raw`\d (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(,? \d{4}|$)|` +
    String.raw`\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d{1,2}(, \d{4}|$)|\bgeleden\b|^(vor|há|hace|il y a) \d`,
  "iu",
);
const LONGEST_NEIGHBOUR = 60;
const SHORTEST_CODE = 3;

const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}*]+/gu) ?? [];

export const isNumber = (text: string): boolean => /^[#№]?\d+\.?$/.test(text.trim());

/** Whether it is a key such as "INV-7" or an email address, which no other word beside it makes into another name. */
export function isCode(text: string): boolean {
  return /^\S+$/.test(text) && text.length >= SHORTEST_CODE && /\p{L}/u.test(text) && /[\d@]/.test(text);
}

export const isTime = (text: string): boolean => TIME.test(text);

/** Whether it is a time, an amount or a count, which may be another tomorrow. */
export function isPassing(text: string): boolean {
  return isTime(text) || !/\p{L}/u.test(text) || /^[\d.,]+ \p{Ll}+$/u.test(text);
}

/** The text on each side of the key, wherever the key is no part of a longer word. */
function sidesOf(text: string, key: string): [before: string, after: string][] {
  const [line, wanted] = [tidy(text), tidy(key)];
  const pattern = new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
  return (wanted ? [...line.matchAll(pattern)] : [])
    .map(({ index, 0: match }): [string, string] => [line.slice(0, index), line.slice(index + match.length)])
    .filter(([before, after]) => !/[\p{L}\p{N}]$/u.test(before) && !/^[\p{L}\p{N}]/u.test(after));
}

function neighboursIn([before, after]: [string, string]): Neighbours {
  const start = [...before.matchAll(BREAK)].at(-1)?.index ?? 0;
  const [end] = after.matchAll(BREAK);
  const left = before.slice(start).slice(-LONGEST_NEIGHBOUR);
  const right = after.slice(0, end ? end.index + end[0].length : undefined).slice(0, LONGEST_NEIGHBOUR);
  return [left, right].map((side) => side.replace(/\d+/g, "*").toWellFormed()) as Neighbours;
}

/** What stands beside the key in the text, or nothing if the text does not have the key as words of its own. */
export function neighboursOf(text: string, key: string): Neighbours | undefined {
  const sides = sidesOf(text, key).find(
    ([before, after]) => !/[\p{L}\p{N}][-.]$/u.test(before) && !/^[-.][\p{L}\p{N}]/u.test(after),
  );
  return sides && neighboursIn(sides);
}

/**
 * Whether the text names the record with this key, among other words. A word beside the key may make it another
 * record's name, so one is allowed only where the first run saw the like.
 */
export function holdsKey(text: string, key: string, known?: Neighbours): boolean {
  if (keyOf(key) && keyOf(text) === keyOf(key)) return true;
  if (known && !known[0] && !known[1]) return false;
  return sidesOf(text, key).some((sides) => {
    const [[before, after], [knownBefore = "", knownAfter = ""]] = [neighboursIn(sides), known ?? []];
    const joins = (sign: RegExp, side: string, old: string): boolean =>
      sign.test(side) && sign.exec(side)?.[0] !== sign.exec(old.replaceAll("*", "0"))?.[0];
    if (joins(JOINS_BEFORE, sides[0], knownBefore) || joins(JOINS_AFTER, sides[1], knownAfter)) return false;
    if (!known) return isCode(key) || standsAlone(before, after, key);
    // A key that began its line, and now follows other words, is only mentioned there.
    if (!knownBefore && before) return false;
    if (isCode(key)) return true;
    const lastSign = (side: string): string | undefined => side.trim().toLowerCase().split(" ").at(-1);
    if (isNumber(key)) return lastSign(before)?.match(/#$|.*/)?.[0] === lastSign(knownBefore)?.match(/#$|.*/)?.[0];
    if (!knownAfter && after) return false;
    return (
      isLike(wordsIn(before).reverse(), wordsIn(knownBefore).reverse()) && isLike(wordsIn(after), wordsIn(knownAfter))
    );
  });
}

/** Both lists begin beside the key. Words that all differ from the first run's are the record's own, as in a title. */
function isLike(words: string[], known: string[]): boolean {
  if (!words.length || words[0] === known[0]) return true;
  return words.length <= known.length && !words.some((word) => known.includes(word));
}

/** Without the first run's neighbours, only a verb or a small word before a name is taken to be no part of it. */
function standsAlone(before: string, after: string, key: string): boolean {
  const lead = before.replace(BREAK, "").trim();
  if (isNumber(key)) return !lead || /[#\p{L}]$/u.test(lead);
  const isPrefaced = LEADING_VERB.test(lead) || (/^\p{Lu}/u.test(key) && /(\S \p{Ll}+|\*)$/u.test(lead));
  return (!lead || isPrefaced) && !wordsIn(after).length;
}

/** Whether a record that a search found shows the key only as a part of a longer one, as "INV-70" does for "INV-7". */
export function isNamesake(texts: string[], key: string): boolean {
  const wanted = keyOf(key);
  // A short number turns up in dates and amounts by chance.
  const mentions = texts.filter((text) => keyOf(text).includes(wanted) && !(isNumber(key) && isTime(text)));
  const isName = !isCode(key) && !isNumber(key) && /^\p{Lu}| /u.test(key);
  const hasMoreName = (before: string, after: string): boolean =>
    (/\p{Lu}\p{L}*\.? $/u.test(before) && !LEADING_VERB.test(before.trim())) || /^ [\p{Lu}\d]/u.test(after);
  const isLonger = ([before, after]: [string, string]): boolean =>
    JOINS_BEFORE.test(before) || JOINS_AFTER.test(after) || (isName && hasMoreName(before, after));
  return mentions.length > 0 && mentions.every((text) => sidesOf(text, key).every(isLonger));
}
