// A page writes a date or an amount for people, and a field may take it in one form only.

import type { Notation } from "../schema/place.ts";
import { readingsOf, splitMoment } from "../sheets/dates.ts";
import { numberReadings, shortestNumber } from "../sheets/numbers.ts";

const dayIn = (text: string, order: "day-first" | "month-first"): string | undefined =>
  readingsOf(splitMoment(text)[0])[order];

const READERS = {
  "day-first": (text) => dayIn(text, "day-first"),
  "month-first": (text) => dayIn(text, "month-first"),
  "decimal point": (text) => numberReadings(text).point,
  "decimal comma": (text) => numberReadings(text).comma,
} satisfies Record<string, (text: string) => string | undefined>;

const EITHER = { date: ["day-first", "month-first"], number: ["decimal point", "decimal comma"] } as const;

/** The text as 2031-03-15 or 1234.5. Undefined if it is no such value, or if its notation leaves two open. */
export function converted(text: string, notation: Notation): string | undefined {
  const ways = notation === "date" || notation === "number" ? EITHER[notation] : [notation];
  const values = new Set(ways.flatMap((way) => READERS[way](text) ?? []));
  return values.size === 1 ? [...values][0] : undefined;
}

/** The notation in which the shown text is the entered value. It is as exact as this one example proves. */
export function notationOf(shown: string, entered: string): Notation | undefined {
  for (const kind of ["date", "number"] as const) {
    const ways = EITHER[kind].filter((way) => {
      const value = READERS[way](shown);
      return value !== undefined && shortestNumber(value) === shortestNumber(entered);
    });
    if (ways.length) return ways[1] ? kind : ways[0];
  }
  return undefined;
}
