// Injected into a document when a table is first sought in it.
import type { Handlers } from "../../src/protocol/rpc.ts";
import type { TableSummary, tableMethods } from "../../src/protocol/tables.ts";
import { cursorAfter, pageChangeOf } from "../../src/tables/stitch.ts";
import { explicitNameOf, NAME_LIMIT } from "../controls/names.ts";
import { showsContent } from "../controls/visibility.ts";
import { clip, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { headingOf } from "../inspect/place.ts";
import { shared } from "../shared/modules.ts";
import { findGrids } from "./grids.ts";
import { findLists } from "./lists.ts";
import type { PageTable } from "./page-table.ts";
import { pagerOf } from "./pager.ts";
import { DrawnRows, partOf } from "./rows.ts";

const MOST_OF_A_KIND = 100;
const SAMPLED_ROWS = 10;

let sources = new Map<number, PageTable>();

function summarize({ root, role, shape, read }: PageTable): TableSummary | undefined {
  const contents = read();
  const { columns, rows } = partOf(contents.columns, contents.rows.slice(0, SAMPLED_ROWS));
  const caption = root.querySelector(":scope > caption");
  const name = explicitNameOf(root) || (caption ? textOf(caption, NAME_LIMIT) : headingOf(ancestry(root)));
  const headers = columns.map((column) => column.name);
  const about = { role, shape, name: clip(name, NAME_LIMIT), headers, count: contents.rows.length };
  return rows[0] && { ...about, handle: shared.handleOf(root), firstRow: rows[0] };
}

/** Makes a handler for a table that `findTables` returned. It replies null once that table is gone. */
function about<Params extends { handle: number }, Reply>(
  handle: (source: PageTable, params: Params) => Reply,
): (params: Params, signal: AbortSignal) => Reply | null {
  return (params, signal) => {
    signal.throwIfAborted();
    const source = sources.get(params.handle);
    return source?.root.isConnected && showsContent(source.root) ? handle(source, params) : null;
  };
}

const handlers: Handlers<typeof tableMethods> = {
  findTables({ like }) {
    const grids = like?.role === "list" ? [] : findGrids();
    const lists = like && like.role !== "list" ? [] : findLists(like?.shape);
    const found = [lists, grids].flatMap((kind) => kind.slice(0, MOST_OF_A_KIND));
    sources = new Map(found.map((source) => [shared.handleOf(source.root), source]));
    return [...sources.values()].flatMap((source) => summarize(source) ?? []);
  },
  readRows: about((source, { cursor }) => new DrawnRows(source).after(cursor)),
  markRows: about((source) => {
    const { marks } = new DrawnRows(source);
    return marks.length ? cursorAfter(marks, marks.length) : null;
  }),
  compareRows: about((source, { cursor }) => pageChangeOf(cursor, new DrawnRows(source).marks)),
  scrollTable: about((source, { to }) => new DrawnRows(source).scroll(to)),
  findPager: about((source, { name, reveal }) => pagerOf(source, name, reveal)),
};

Object.assign(shared.handlers, handlers);
