// Injected into a document when a table is first sought in it.
import type { Handlers } from "../../src/protocol/rpc.ts";
import type { tableMethods } from "../../src/protocol/tables.ts";
import { cursorAfter, pageChangeOf } from "../../src/tables/stitch.ts";
import { showsContent } from "../controls/visibility.ts";
import { shared } from "../shared/modules.ts";
import { findGrids } from "./grids.ts";
import { findLists } from "./lists.ts";
import type { PageTable } from "./page-table.ts";
import { pagerOf } from "./pager.ts";
import { previewOf } from "./preview.ts";
import { DrawnRows } from "./rows.ts";
import { summarize } from "./summary.ts";

const MOST_OF_A_KIND = 100;

let sources = new Map<number, PageTable>();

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
  previewTable: about(previewOf),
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
