import { z } from "../base/zod.ts";
import { Point } from "../schema/actions.ts";
import { Gap, Part, Recipe } from "../schema/table.ts";
import { method, servedBy } from "./rpc.ts";

export const TableSummary = Recipe.pick({ role: true, name: true, headers: true, shape: true }).extend({
  handle: z.number(),
  /** How many rows are in the document now. */
  count: z.number(),
  firstRow: z.array(z.string()),
});
export type TableSummary = z.infer<typeof TableSummary>;

/** A row as it was seen. Its position is within all that scrolls. */
const RowMark = z.object({
  element: z.number(),
  /** A hash of its text. */
  print: z.number(),
  top: z.number(),
  bottom: z.number(),
  left: z.number(),
  /** The page's own number for it. */
  index: z.number().optional(),
});
export type RowMark = z.infer<typeof RowMark>;

/** How far a table has been read. */
const RowCursor = z.object({
  /** The first row that was in the document. */
  first: RowMark,
  /** The last few rows taken. */
  tail: z.array(RowMark).min(1),
  /** How many rows of the document those were the end of. */
  shown: z.number(),
});
export type RowCursor = z.infer<typeof RowCursor>;

export const RowChunk = Part.extend({
  cursor: RowCursor.optional(),
  /** The document holds further rows already. */
  more: z.boolean(),
  /** It says that it is loading, or leaves room for rows to come. */
  expecting: z.boolean(),
  gaps: z.array(Gap),
  declared: z.number().optional(),
});
export type RowChunk = z.infer<typeof RowChunk>;

export const Pager = z.object({
  /** `at` is given when it was asked to be revealed, and nothing covers it. A page's number has no name. */
  next: z.object({ role: z.string(), name: z.string().optional(), at: Point.optional() }).optional(),
  /** The page's number, and the rows that it says it shows. */
  page: z.number().optional(),
  range: z.object({ from: z.number(), to: z.number(), of: z.number() }).optional(),
  /** A control leads back to earlier pages. */
  hasEarlier: z.boolean(),
  nearby: z.array(z.string()),
});
export type Pager = z.infer<typeof Pager>;

export type Sought = Pick<Recipe, "role" | "shape">;
export type ScrollGoal = "start" | "onward" | "end";
type Of<Params = unknown> = { handle: number } & Params;

/** A null says that the table is no longer there. */
export const tableMethods = servedBy("content-scripts/tables/main.js", {
  findTables: method<{ like?: Sought }>()(z.array(TableSummary)),
  /** The rows after the cursor. */
  readRows: method<Of<{ cursor?: RowCursor }>>()(RowChunk.nullable()),
  /** A cursor after all the rows in the document. */
  markRows: method<Of>()(RowCursor.nullable()),
  compareRows: method<Of<{ cursor: RowCursor }>>()(z.enum(["same", "grown", "other"]).nullable()),
  /** Says whether anything moved. */
  scrollTable: method<Of<{ to: ScrollGoal }>>()(z.boolean().nullable()),
  findPager: method<Of<{ name?: string; reveal?: boolean }>>()(Pager.nullable()),
});
