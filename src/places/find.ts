// Reads a place anew. Content scripts use this too, so it imports no schema but as a type.

import { keyOf } from "../base/text.ts";
import type { Cell, Place, ShownValue, ShownValues } from "../schema/place.ts";

const isSame = (a = "", b = ""): boolean => a === b || keyOf(a) === keyOf(b);

/** A sorted column's header gains an arrow. */
const isSameHeader = (a = "", b = ""): boolean => isSame(...([a, b].map(withoutArrows) as [string, string]));
const withoutArrows = (header: string): string => header.replace(/[\u2190-\u21ff\u25b2-\u25c5]/g, "");

/** What the page has at the place: nothing, the value, or several values of which none is known to be meant. */
export function valuesAt(place: Place, page: ShownValues): string[] {
  if (place.in === "address") return valueInAddress(place, page.url);
  const between = patternOf(place);
  const found = twinsOf(place, page).flatMap((shown) => {
    const value = between ? between.exec(shown.text)?.[1]?.trim() : shown.text;
    const isOfRecord = place.record === undefined || hasKey(page.rows[shown.row ?? -1] ?? [], place);
    return value !== undefined && isOfRecord ? [{ value, context: shown.context }] : [];
  });
  const familiar = found.filter(({ context }) => place.context && isSame(context, place.context));
  const values = (familiar.length ? familiar : found).map(({ value }) => value);
  // Two rows are two records, even where they have the same value.
  return place.in === "cell" ? values : [...new Set(values)];
}

/** The values that stand under the same caption, in the same column or in the same kind of element. */
export function twinsOf(place: Pick<Place, "in" | "caption" | "column" | "hint">, page: ShownValues): ShownValue[] {
  return page.values.filter(
    (each) =>
      each.in === place.in &&
      each.hint === place.hint &&
      isSame(each.caption, place.caption) &&
      (each.column === place.column || isSameHeader(each.column, place.column)),
  );
}

export function hasKey(row: Cell[], { record, keyColumn }: Pick<Place, "record" | "keyColumn">): boolean {
  return row.some(({ text, header }) => isSame(text, record) && (!keyColumn || isSameHeader(header, keyColumn)));
}

/** A whole number, date or time. It can match in one way only, so that no file's pattern takes long. */
const ANY_NUMBER = String.raw`(?<!\d)\d(?:[\d.,:/-]*\d)?(?![.,:/-]*\d)`;
const LETTER = String.raw`[\p{L}\p{N}]`;

const wordsPattern = (words: string): string =>
  words
    .replace(/[\\^$.+?()[\]{}|/]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/\*+/g, ANY_NUMBER);

function patternOf({ before, after }: Place): RegExp | undefined {
  if (!before && !after) return undefined;
  const start = before ? `${/^[\p{L}\p{N}]/u.test(before) ? `(?<!${LETTER})` : ""}${wordsPattern(before)}` : "^";
  // A lone full stop ends the text, and a lone comma is not the one inside a number.
  const edge = /^\s*[.!]?$/.test(after ?? "")
    ? "$"
    : after === ","
      ? "(?!\\d)"
      : /\p{L}$/u.test(after ?? "")
        ? "(?!\\p{L})"
        : "";
  return new RegExp(`${start}(.*?)${wordsPattern(after ?? "")}${edge}`, "isu");
}

function valueInAddress({ before = "" }: Place, url: string): string[] {
  const [, value] = new RegExp(`${wordsPattern(before)}([^/?&#;]+)`, "u").exec(url.replace(/^\w+:\/\/[^/]*/, "")) ?? [];
  return value === undefined ? [] : [decoded(value)];
}

export function decoded(piece: string): string {
  try {
    return decodeURIComponent(piece);
  } catch {
    return piece;
  }
}
