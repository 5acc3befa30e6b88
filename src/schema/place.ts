import { z } from "../base/zod.ts";

const words = z.string().max(500);

/** Where a page shows a value. It never holds the value, so it is found again when the value is another. */
export const Place = z.strictObject({
  /**
   * "caption": beside or under the words in `caption`. "cell": in a table, under `column`. "address": in the URL.
   * "text": in a line that has the words in `before` and `after`, or in an element that goes by `hint`.
   */
  in: z.enum(["caption", "cell", "text", "address"]),
  caption: words.optional(),
  column: words.optional(),
  /** What its developer called an element that has no caption. */
  hint: words.optional(),
  /** The whole key of its row or card, which may be a `{Name}`. Without it, a table must have exactly one row. */
  record: words.optional(),
  /** The header of the column that holds that key. */
  keyColumn: words.optional(),
  /** The words around the value, which are no part of it. `*` stands for any number. */
  before: words.optional(),
  after: words.optional(),
  /** The heading above it, which only decides between twins. */
  context: words.optional(),
});
export type Place = z.infer<typeof Place>;

/** How a page writes a date or a number. With "date" and "number", a value that can be read in two ways is refused. */
export const Notation = z.enum(["date", "day-first", "month-first", "number", "decimal point", "decimal comma"]);
export type Notation = z.infer<typeof Notation>;

const Cell = z.object({ text: words, header: words.optional() });
export type Cell = z.infer<typeof Cell>;

/** A value that a page shows, and the place that it was read from. */
export const PlacedValue = z.object({
  value: z.string(),
  place: Place,
  /** The cells that tell its row from the others, of which the learner takes the one that follows a parameter. */
  keys: z.array(Cell).optional(),
});
export type PlacedValue = z.infer<typeof PlacedValue>;

export const ShownValue = z.object({
  ...Place.pick({ caption: true, column: true, hint: true, context: true }).shape,
  in: Place.shape.in.exclude(["address"]),
  text: z.string(),
  /** Its row or card, as an index into `rows`. */
  row: z.int().optional(),
  /** Its caption may be no caption, but only the text that comes before it. */
  guessed: z.boolean().optional(),
  /** It is what a field holds. */
  field: z.boolean().optional(),
});
export type ShownValue = z.infer<typeof ShownValue>;

/** All that a page shows, in the terms of a `Place`. The page controls it, so it is untrusted. */
export const ShownValues = z.object({ url: z.string(), values: z.array(ShownValue), rows: z.array(z.array(Cell)) });
export type ShownValues = z.infer<typeof ShownValues>;
