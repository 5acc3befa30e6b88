// A table as a run's log holds it. Its rows lie beside the log, in parts.
import { z } from "../base/zod.ts";

const MOST_CHOSEN_COLUMNS = 1000;
export const LONGEST_COLUMN_NAME = 200;

/** The columns of a file, in order. `from` is a column's name on the page, and `name` replaces it. */
export const ColumnChoice = z
  .array(z.object({ from: z.string(), name: z.string().max(LONGEST_COLUMN_NAME).optional() }))
  .min(1)
  .max(MOST_CHOSEN_COLUMNS);
export type ColumnChoice = z.infer<typeof ColumnChoice>;

/** What is extracted, by names alone, so that it can be found again on a page that has been rearranged. */
export const Recipe = z.object({
  role: z.enum(["table", "grid", "list"]),
  /** Its label, its caption or the heading before it. */
  name: z.string(),
  headers: z.array(z.string()),
  /** The tags and classes of a list and its items, by which a list of one item is still known. */
  shape: z.string().optional(),
  allPages: z.boolean(),
  /** The control that turns the page. Without one it is sought by its usual names, or is the next page's number. */
  next: z.object({ role: z.string().optional(), name: z.string() }).optional(),
  mostRows: z.int().positive().optional(),
  /** Without a choice, the file has every column that is not spare. */
  columns: ColumnChoice.optional(),
  /** The user pointed at one of several tables that fit. It is known by its place, while there are as many. */
  twin: z.object({ at: z.int().nonnegative(), of: z.int().positive() }).optional(),
});
export type Recipe = z.infer<typeof Recipe>;

/** Parts with other columns are lined up by `key`. */
export const Column = z.object({
  key: z.string(),
  name: z.string(),
  /** True if it holds only controls or side links in this part, false if it holds data, and missing if unclear. */
  spare: z.boolean().optional(),
  /** No column of the page. It holds the text of rows that span the table, and its key tells their look. */
  banner: z.enum(["heading", "text"]).optional(),
});
export type Column = z.infer<typeof Column>;

/** One of a table's columns, by the name that a choice of columns knows it by. */
export interface NamedColumn {
  name: string;
  /** It is left out unless it is chosen. */
  spare: boolean;
}

const Rows = z.array(z.array(z.string()));

/** Every page may repeat its footer, so that is kept apart. */
export const Part = z.object({ columns: z.array(Column), rows: Rows, footer: Rows });
export type Part = z.infer<typeof Part>;

/**
 * What is amiss with the rows. "earlier": pages before the first one read. "skipped": rows or pages that never showed.
 * "columns": columns that were not drawn. "changed": rows moved while they were read. "secrets": some were replaced.
 * "unfinished": another list was appended to one that had rows left. "absent": chosen columns were not on the page.
 */
export const Gap = z.enum(["earlier", "skipped", "columns", "changed", "secrets", "unfinished", "absent"]);
export type Gap = z.infer<typeof Gap>;

/**
 * Why the gathering ended. "end": nothing was left. "more": further pages were left alone. "enough": the number of rows
 * asked for. "full": a limit of ours. "stalled": the next control brought nothing new. "lost": the table went away.
 * "halted": the control could not be clicked, or the user stepped in. "refused": a request for further rows failed.
 * "unsure": the page hints at further pages, and no control that leads there was found.
 */
export const Stop = z.enum(["end", "more", "enough", "full", "stalled", "lost", "halted", "refused", "unsure"]);
export type Stop = z.infer<typeof Stop>;

export const Gathering = z.object({
  /** `rows` counts records, and not the rows that span the table. */
  part: z.object({ id: z.string(), rows: z.int().nonnegative(), characters: z.number() }).optional(),
  /** The page is read to its end. This is a hash of its first rows. */
  page: z.number().optional(),
  gaps: z.array(Gap).optional(),
  /** How many rows the page says that there are. */
  declared: z.number().optional(),
  /** Nothing shows that these rows go on from those of the call before. */
  anew: z.literal(true).optional(),
  next: Recipe.shape.next,
  /** All the headers of a grid that draws only some at a time. */
  headers: z.array(z.string()).optional(),
  stop: Stop.optional(),
});
export type Gathering = z.infer<typeof Gathering>;

export interface Table {
  recipe: Recipe;
  parts: string[];
  rows: number;
  characters: number;
  gaps: Gap[];
  /** With the rows of the lists before the last. */
  declared?: number;
  /** How many rows those lists have. */
  rowsBefore?: number;
  /** The previous call on this table left rows unread. */
  leftShort?: boolean;
  /** Missing while it is gathered, and where that was cut off. */
  stop?: Stop;
}

/** The work of one call on one table. */
export interface Extraction {
  /** The table's place among the run's. */
  table: number;
  /** Its place on the page among tables of the same description. */
  twin?: number;
  /** How many parts it had before this call. */
  earlierParts: number;
  /** The hashes of the pages read. */
  pages: number[];
  /** The page in the tab is the last of them. */
  read: boolean;
}
