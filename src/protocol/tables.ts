import { z } from "../base/zod.ts";
import { Point } from "../schema/actions.ts";
import { Gap, Part, Recipe } from "../schema/table.ts";
import { method, servedBy } from "./rpc.ts";

export const TableSummary = Recipe.pick({ role: true, name: true, headers: true, shape: true }).extend({
  handle: z.number(),
  /** How many rows are in the document now. */
  count: z.number(),
  firstRow: z.array(z.string()),
  /** The headers of the columns that hold data. */
  shown: z.array(z.string()),
  /** The headers as the markup has them, with any words for screen readers. A recipe may know these. */
  marked: z.array(z.string()).optional(),
  /** A menu, a toolbar or the like, which is taken only when it is asked for by its words. */
  minor: z.boolean().optional(),
  /** It may draw only some of its columns at a time. */
  wide: z.boolean().optional(),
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
  /** All its headers, if it had to be scrolled sideways for them. */
  headers: z.array(z.string()).optional(),
  gaps: z.array(Gap),
  declared: z.number().optional(),
});
export type RowChunk = z.infer<typeof RowChunk>;

export const Pager = z.object({
  next: z
    .object({
      role: z.string(),
      /** A control that serves for one page only, such as a page's number, has no name. */
      name: z.string().optional(),
      /** In a drop-down list, the option to choose. */
      option: z.string().optional(),
      /** A button beside that list may have to be pressed too. */
      confirms: z.boolean().optional(),
      /** Given when it was asked to be revealed, and nothing covers it. */
      at: Point.optional(),
    })
    .optional(),
  /** There is a next control, but it is disabled. */
  disabled: z.boolean().optional(),
  /** The page's number, the highest number that the pager tells of, and the rows that it says it shows. */
  page: z.number().optional(),
  pages: z.number().optional(),
  range: z.object({ from: z.number(), to: z.number(), of: z.number() }).optional(),
  /** How many rows the page says that there are in all. */
  total: z.number().optional(),
  /** A control leads back to earlier pages. */
  hasEarlier: z.boolean(),
  /** The pager has a control that is not understood, and that may lead further. */
  hasUnknown: z.boolean().optional(),
  /** How many signs of loading there are in the table and around it. */
  spinners: z.number(),
  nearby: z.array(z.string()),
});
export type Pager = z.infer<typeof Pager>;

/** What the user is shown of a table that they have pointed at. */
export const TablePreview = z.object({
  part: Part,
  twin: Recipe.shape.twin,
  total: z.number().optional(),
  /** It seems to have further pages. */
  hasMore: z.boolean(),
});
export type TablePreview = z.infer<typeof TablePreview>;

export type Sought = Pick<Recipe, "role" | "shape">;
/** The pager's next control, or the button that confirms a choice in its drop-down list. */
export type PagerPart = "next" | "confirm";
export type ScrollGoal = "start" | "onward" | "end";
type Of<Params = unknown> = { handle: number } & Params;

/** A null says that the table is no longer there. */
export const tableMethods = servedBy("content-scripts/tables/main.js", {
  findTables: method<{ like?: Sought }>()(z.array(TableSummary)),
  previewTable: method<Of>()(TablePreview.nullable()),
  /** The rows after the cursor. */
  readRows: method<Of<{ cursor?: RowCursor }>>()(RowChunk.nullable()),
  /** A cursor after all the rows in the document. */
  markRows: method<Of>()(RowCursor.nullable()),
  compareRows: method<Of<{ cursor: RowCursor }>>()(z.enum(["same", "grown", "other"]).nullable()),
  /** Says whether anything moved. */
  scrollTable: method<Of<{ to: ScrollGoal }>>()(z.boolean().nullable()),
  findPager: method<Of<{ name?: string; reveal?: PagerPart }>>()(Pager.nullable()),
});
