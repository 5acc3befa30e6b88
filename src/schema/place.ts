import { z } from "../base/zod.ts";

const words = z.string().max(500);

/** Where a page shows a value. It never holds the value, so it is found again when the value is another. */
export const Place = z.strictObject({
  /**
   * "caption": beside or under the words in `caption`. "cell": in the row of `record`, under `column`.
   * "text": in a heading, a notice or another line that has the words in `before` and `after`. "address": in the URL.
   */
  in: z.enum(["caption", "cell", "text", "address"]),
  caption: words.optional(),
  /** The whole key of a row, which may be a `{Name}`. Without it, the table must have exactly one row. */
  record: words.optional(),
  column: words.optional(),
  /** The kind of line, for a value in a "text". */
  role: z.enum(["heading", "notice"]).optional(),
  /** The words around the value, which are no part of it. `*` stands for any text. */
  before: words.optional(),
  after: words.optional(),
  /** The heading above it, which only decides between twins. */
  context: words.optional(),
});
export type Place = z.infer<typeof Place>;
