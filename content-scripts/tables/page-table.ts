import type { Column, Part, Recipe } from "../../src/schema/table.ts";

export interface PageColumn extends Column {
  /**
   * What stands above it: words that name it, nothing or only a picture, a word such as "Actions", or a box that ticks
   * every row. It is missing where the table has no headers at all.
   */
  heading?: "words" | "blank" | "actions" | "checkbox";
  /** No column of the page. It holds the labels of another one's values, and only some pages have any. */
  isLabel?: boolean;
}

export type Cell = [column: PageColumn, text: string, element?: Element];

export interface Row {
  element: Element;
  /** The page's own number for it. */
  index?: number;
  /** Reading them is the slow part, so it is put off. */
  cells(): Cell[];
}

export interface Contents {
  /** The columns that are known before any row is read. */
  columns: PageColumn[];
  rows: Row[];
  footer: Row[];
  declaredRows?: number;
  declaredColumns?: number;
}

/** A grid that draws only some of its columns at a time. */
export interface WideGrid {
  /** Scrolls back to the first column, and says whether it moved. */
  rewind(): boolean;
  /** Scrolls across for all the cells of these rows. `isWhole` is false if some never showed. */
  readAcross(rows: Row[]): Promise<{ part: Part; isWhole: boolean }>;
}

/** A table, a grid or a list in this document. */
export interface PageTable {
  root: Element;
  role: Recipe["role"];
  shape?: string;
  /** Reads the table as it is now. */
  read(): Contents;
  /** The headers as the markup has them, with any words for screen readers. */
  markedHeaders?(): string[];
  asWideGrid?(): WideGrid | undefined;
}
