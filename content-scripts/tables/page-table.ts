import type { Column, Recipe } from "../../src/schema/table.ts";

export interface Row {
  element: Element;
  /** The page's own number for it. */
  index?: number;
  /** Its cells, by column. Reading them is the slow part, so it is put off. */
  cells(): [column: Column, text: string][];
}

export interface Contents {
  /** The columns that are known before any row is read. */
  columns: Column[];
  rows: Row[];
  footer: Row[];
  declaredRows?: number;
  declaredColumns?: number;
}

/** A table, a grid or a list in this document. */
export interface PageTable {
  root: Element;
  role: Recipe["role"];
  shape?: string;
  /** Reads the table as it is now. */
  read(): Contents;
}
