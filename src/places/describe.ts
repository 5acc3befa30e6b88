// Describes where a page shows a value, so that the place is found again when the value is another.

import { bareLabel, keyOf, wholeWords } from "../base/text.ts";
import type { Cell, Place, PlacedValue, ShownValue, ShownValues } from "../schema/place.ts";
import { decoded, hasKey, twinsOf, valuesAt } from "./find.ts";

const MOST_TRIED = 30;
const WORDS_AROUND = 3;
const LONGEST_AROUND = 100;
const LONGEST_NAME = 100;

interface Wish {
  /** What the value is called, which may be its caption too. */
  name?: string;
  /** The values to choose among, where it is known which element is meant. */
  among?: ShownValue[];
}

/** The best place that gives exactly this text on this page. */
export function placeOfText(text: string, page: ShownValues, wish: Wish = {}): PlacedValue | undefined {
  const wanted = text.replace(/\s+/g, " ").trim();
  if (!wanted) return undefined;
  const pattern = new RegExp(wholeWords(wanted).source.replaceAll(" ", "\\s+"), "iu");
  const matches = (wish.among ?? page.values).flatMap((shown) => {
    const match = pattern.exec(shown.text);
    return match ? [{ shown, match, rank: rankOf(shown, match[0], wish.name) }] : [];
  });
  for (const { shown, match } of matches.sort((a, b) => a.rank - b.rank).slice(0, MOST_TRIED)) {
    const placed = placeOfMatch(shown, match, page);
    if (placed) return placed;
  }
  return wish.among ? undefined : placeInAddress(wanted, page.url);
}

/** A column's name for a value, from the words that stand beside it. */
export function nameFor({ caption, column, before }: Place): string | undefined {
  const words = caption ?? column ?? before?.replace(/[^\p{L} ]/gu, " ") ?? "";
  return bareLabel(words.replace(/[{}=]/g, " ")).slice(0, LONGEST_NAME).trim() || undefined;
}

export function placeInAddress(value: string, url: string): PlacedValue | undefined {
  const pieces = url.replace(/^\w+:\/\/[^/]*/, "").matchAll(/(?<=([?&#;]?[^/?&#;=]*[/=]))[^/?&#;=]+(?![^/?&#;]*=)/g);
  for (const [piece, lead = ""] of pieces) {
    const before = lead.endsWith("/") ? `/${lead}` : lead;
    const place = { in: "address", before } as const;
    if (decoded(piece) === value && valuesAt(place, { url, values: [], rows: [] })[0] === value)
      return { value, place };
  }
  return undefined;
}

/** Lower is better. A caption or a column outlasts a change of the page's look, and a developer's name may not. */
function rankOf(shown: ShownValue, value: string, name = ""): number {
  const label = shown.caption ?? shown.column;
  const isWhole = shown.text === value;
  const kind = shown.in === "text" ? (shown.hint ? 4 : 3) : shown.guessed ? 5 : isWhole ? 1 : 3.5;
  const isNamed = !!label && keyOf(label) === keyOf(name);
  // A search box shows the text too, but only because it was typed there.
  return (isNamed ? Number(!isWhole) / 2 : kind) + (shown.field && !isNamed ? 5 : 0);
}

function placeOfMatch(shown: ShownValue, match: RegExpExecArray, page: ShownValues): PlacedValue | undefined {
  const { in: kind, caption, column, hint, context, text } = shown;
  const [value] = match;
  const around = wordsAround(text.slice(0, match.index), text.slice(match.index + value.length));
  if (kind === "text" && !hint && !/\p{L}{2}/u.test([around.before, around.after].join(" "))) return undefined;
  // A box of several lines, or one that merely follows some words, is the page's layout and no value of a caption.
  if (kind === "caption" && value !== text && (shown.guessed || text.includes("\n"))) return undefined;
  const bare: Place = { in: kind, caption: caption && bareLabel(caption), column, hint, ...around };
  const keys = keysOf(shown, page).filter((cell) => cell.text !== value);
  const [key] = keys;
  const byKey = key ? [{ ...bare, record: key.text, keyColumn: key.header }] : [];
  // A heading may name a card's record, and only a key can follow a parameter.
  const tries = [bare, ...(kind === "cell" ? [] : [{ ...bare, context }]), ...byKey, { ...byKey[0], ...bare, context }];
  if (keys.some((cell) => cell.text === context)) tries.splice(1, kind === "cell" ? 0 : 1);
  const place = tries.find((each) => String(valuesAt(each, page)) === value);
  return place && { value, place: JSON.parse(JSON.stringify(place)), keys: keys.length ? keys : undefined };
}

/** The cells of its row that no twin's row has. */
function keysOf(shown: ShownValue, page: ShownValues): Cell[] {
  const others = twinsOf(shown, page).flatMap(({ row }) => (row === shown.row ? [] : [page.rows[row ?? -1] ?? []]));
  return (page.rows[shown.row ?? -1] ?? []).filter(
    ({ text, header }) => text && !others.some((row) => hasKey(row, { record: text, keyColumn: header })),
  );
}

/** The nearest few words on each side. Numbers among them may differ next time. */
export function wordsAround(lead: string, rest: string): Pick<Place, "before" | "after"> {
  const general = (words = ""): string | undefined => words.replace(/\d[\d.,:/-]*\d|\d/g, "*") || undefined;
  const [before] = new RegExp(`(\\S+\\s*){1,${WORDS_AROUND}}$`).exec(lead.slice(-LONGEST_AROUND)) ?? [];
  // What follows a bracket, a comma or a dash may be another value.
  const [after] = /^\s*([.!]?\s*[\p{L}\p{N}]+|\S)/u.exec(rest.slice(0, LONGEST_AROUND)) ?? [];
  return { before: general(before), after: general(after) };
}
