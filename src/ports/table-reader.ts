import type { Pager, PagerPart, RowChunk, RowCursor, ScrollGoal, Sought, TableSummary } from "../protocol/tables.ts";
import type { Point } from "../schema/actions.ts";
import type { Viewport } from "../schema/turn.ts";

/** A table and the document that holds it. It has yet to be checked and redacted for a model. */
export interface FoundTable extends TableSummary {
  frameId: number;
  document: string;
  /** The sites of the top page and of each frame down to its own. */
  sites: string[];
}

export interface TableSurvey {
  tables: FoundTable[];
  /** The sites whose documents were not looked in. */
  withheld: string[];
}

/** What became of the requests for documents and data that the tab has begun since `watchRequests`. */
export interface RequestTally {
  open: number;
  answered: number;
  /** Those that got an error, and have not been made again with success. */
  failed: number;
  /** Those of the failed ones that were denied or broke down. Many servers answer 400 or 404 past a list's end. */
  refused: number;
}

/** The tables of the current tab. A null says that the table is no longer there. */
export interface TableReader {
  find(mayShow: (url: string) => boolean, like?: Sought): Promise<TableSurvey>;
  rows(table: FoundTable, cursor?: RowCursor): Promise<RowChunk | null>;
  mark(table: FoundTable): Promise<RowCursor | null>;
  compare(table: FoundTable, cursor: RowCursor): Promise<"same" | "grown" | "other" | null>;
  /** Scrolls, waits for the rows that this brings, and says whether anything moved. */
  scroll(table: FoundTable, to: ScrollGoal): Promise<boolean | null>;
  pager(table: FoundTable, name?: string): Promise<Pager | null>;
  /**
   * Brings the control into view, and gives its middle in the top page, unless something covers it. A drop-down list
   * gets the focus, and `option` is what to choose in it.
   */
  reveal(
    table: FoundTable,
    name?: string,
    part?: PagerPart,
  ): Promise<{ at: Point; viewport: Viewport; option?: string } | null>;
  watchRequests(): Promise<void>;
  requests(): Promise<RequestTally>;
}
