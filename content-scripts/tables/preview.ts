import type { TablePreview } from "../../src/protocol/tables.ts";
import { fitting } from "../../src/tables/choose.ts";
import { findGrids } from "./grids.ts";
import { findLists } from "./lists.ts";
import type { PageTable } from "./page-table.ts";
import { pagerOf } from "./pager.ts";
import { partOf } from "./part.ts";
import { summarize } from "./summary.ts";

const PREVIEWED_ROWS = 10;
const LONGEST_CELL = 2000;

export function previewOf(source: PageTable): TablePreview | null {
  // These are the tables among which a replay must find this one again.
  const others = source.role === "list" ? findLists(source.shape) : findGrids();
  const summaries = others.flatMap((other) => summarize(other) ?? []);
  const own = summarize(source);
  if (!own) return null;
  const { columns, rows, declaredRows } = source.read();
  const part = partOf(columns, rows.slice(0, PREVIEWED_ROWS));
  const twins = fitting(summaries, { ...own, allPages: false });
  const at = twins.findIndex(({ handle }) => handle === own.handle);
  const { next, total = declaredRows, page = 0, pages = 0, hasUnknown } = pagerOf(source);
  // A cut could leave the start of a secret that the background no longer knows, so a long cell is left out whole.
  const short = part.rows.map((row) => row.map((text) => (text.length > LONGEST_CELL ? "…" : text)));
  return {
    part: { ...part, rows: short },
    twin: twins.length > 1 && at >= 0 ? { at, of: twins.length } : undefined,
    total,
    hasMore: !!next || page < pages || !!hasUnknown,
  };
}
