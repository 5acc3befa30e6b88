// The in-page popup is an extension page in a frame of a site's. The background gives a token to the script that builds
// the frame, which passes it in over a message channel. The popup must send that token with each command.

import type { Point } from "../schema/actions.ts";
import type { NamedColumn, Recipe } from "../schema/table.ts";

/** A table that the user has pointed at, with its first rows. */
export interface TableDraft {
  recipe: Recipe;
  /** The site of its frame, where that is not the page's. */
  site?: string;
  columns: NamedColumn[];
  rows: string[][];
  /** How many rows are in the document, and how many the page says that there are. */
  count: number;
  total?: number;
  hasMore: boolean;
  /** Some of its columns are not drawn yet. */
  wide?: boolean;
}

export interface InPageState {
  tab: { id: number; url: string };
  runId?: string;
  table?: TableDraft;
  /** True if the chosen provider is set up. */
  ready: boolean;
}

/** From the background to the script that builds the frame. */
export interface Mounting {
  url: string;
  origin: string;
  token: string;
  /** How far the popup's top right corner lies from the viewport's. */
  corner?: Point;
  /** The user has just asked for the popup. */
  focus: boolean;
}

/** The popup sends this to the script that builds its frame. */
export type ToBox = { height: number } | "give-back-focus";

/** From that script to the popup: where the user has moved its corner. */
export type FromBox = Point;
