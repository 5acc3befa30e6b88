import type { Pager, RowChunk, RowCursor, ScrollGoal, Sought, TableSummary } from "../protocol/tables.ts";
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

/** The tables of the current tab. A null says that the table is no longer there. */
export interface TableReader {
  find(mayShow: (url: string) => boolean, like?: Sought): Promise<TableSurvey>;
  rows(table: FoundTable, cursor?: RowCursor): Promise<RowChunk | null>;
  mark(table: FoundTable): Promise<RowCursor | null>;
  compare(table: FoundTable, cursor: RowCursor): Promise<"same" | "grown" | "other" | null>;
  /** Scrolls, waits for the rows that this brings, and says whether anything moved. */
  scroll(table: FoundTable, to: ScrollGoal): Promise<boolean | null>;
  pager(table: FoundTable, name?: string): Promise<Pager | null>;
  /** Brings the next control into view, and gives its middle in the top page, unless something covers it. */
  reveal(table: FoundTable, name?: string): Promise<{ at: Point; viewport: Viewport } | null>;
}
