// Tables, and whatever has the ARIA roles of one.

import { distinctHeaders } from "../../src/sheets/headers.ts";
import { showsContent } from "../controls/visibility.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { bannerAmong, bannerColumn, isPager } from "./banners.ts";
import { cellText } from "./cell-text.ts";
import { CELL, countIn, once, outermost, ROW, TABLE } from "./elements.ts";
import { boldHeadingOf, headersOf, headingBefore, headingOf, markedHeadersOf } from "./headers.ts";
import { mayHaveBadges, withLabelsApart } from "./labels.ts";
import { isHeading, joinRows, layOut, type RowElements } from "./layout.ts";
import type { Cell, Contents, PageColumn, PageTable, Row } from "./page-table.ts";
import { shownByPointer } from "./unseen.ts";
import { type Sections, wideGridOf } from "./wide-grid.ts";

const SPANNING = ":is([colspan], [aria-colspan]):not([colspan='1'], [aria-colspan='1'])";
const MERGED = "[rowspan]:not([rowspan='1'], thead *), [aria-rowspan]:not([aria-rowspan='1'])";
const MANY_ROWS = 1000;
const LONGEST_WATCH_MS = 3000;

export function findGrids(): PageTable[] {
  const roots = shared
    .allRoots()
    .flatMap((root) => [...root.querySelectorAll(TABLE)])
    .filter((table) => showsContent(table) && !isPane(table) && !isScaffold(table));
  return roots.map(tableOf);
}

function tableOf(root: Element): PageTable {
  let latest: Sections;
  let isUnchanged = (): boolean => false;
  const look = (): Sections => {
    if (isUnchanged()) return latest;
    latest = sectionsOf(root);
    if (root.localName === "table" && latest.body.length > MANY_ROWS) isUnchanged = watchForChanges(root);
    return latest;
  };
  return {
    root,
    role: root.matches("[role*=grid]") ? "grid" : "table",
    read: () => read(root, look()),
    markedHeaders() {
      const { heading, body } = latest ?? look();
      const width = Math.max(...layOut([...heading, ...body.slice(0, 1)]).map(({ length }) => length), 0);
      return markedHeadersOf(
        heading.filter(([row]) => isHeading(row)),
        width,
      );
    },
    asWideGrid: () => wideGridOf(root, latest ?? look(), look),
  };
}

/** A long table takes many calls to read, and finding its rows anew for each is most of their cost. */
function watchForChanges(root: Element): () => boolean {
  let isWatching = true;
  const stop = (): void => {
    isWatching = false;
    observer.disconnect();
  };
  const observer = new MutationObserver(stop);
  observer.observe(root, { subtree: true, childList: true, attributes: true });
  // A change elsewhere in the page may hide rows too.
  setTimeout(stop, LONGEST_WATCH_MS);
  return () => {
    if (observer.takeRecords().length) stop();
    return isWatching;
  };
}

/** A table that is one part of a grid. */
function isPane(table: Element): boolean {
  const around = ancestry(table).find((element) => element !== table && element.matches(`${CELL}, ${TABLE}`));
  return !!around?.matches(TABLE);
}

/** Whether the table only positions other tables, and holds no data itself. */
function isScaffold(table: Element): boolean {
  const header = table.querySelector("th, [role=columnheader]");
  return (
    table.matches("table:not([role]):has(table)") &&
    header?.closest("table") !== table &&
    outermost(table, ROW).length < 5
  );
}

/** A pager that lies in a row of the table, above its heading or below its rows, is in neither section. */
function sectionsOf(root: Element): Sections {
  const spanning = new Set([...root.querySelectorAll(SPANNING)].map((cell) => cell.closest(ROW)));
  const isPagerLine = (line: RowElements, at: number, { length }: RowElements[]): boolean => {
    const banner = (at < 3 || at >= length - 3) && spanning.has(line[0]) && bannerAmong(layOut([line])[0] ?? [], 0);
    return !!banner && isPager(banner);
  };
  const lines = joinRows(outermost(root, ROW)).filter((...line) => !isPagerLine(...line));
  const marked = headingOf(lines);
  const before = marked.length ? [] : headingBefore(root, lines);
  const own = marked.length || before.length ? marked : boldHeadingOf(lines);
  return {
    heading: own.length ? own : before,
    ownHeading: own.length,
    body: lines.slice(own.length),
    spanning,
    hasMerged: !!root.querySelector(MERGED),
    hasBadges: mayHaveBadges(root),
  };
}

function read(root: Element, { heading, ownHeading, body, spanning, hasMerged, hasBadges }: Sections): Contents {
  const headers = headersOf(heading);
  const columns = distinctHeaders(headers.map(({ name }) => name)).map(
    (name, at): PageColumn => ({ key: name, name, heading: headers[at]?.heading }),
  );
  const named = headers.filter((each) => each.heading === "words").length;
  const unnamed: PageColumn[] = [];
  const columnAt = (at: number): PageColumn => {
    const name = `Column ${at + 1}`;
    unnamed[at] ??= { key: name, name, heading: headers.length ? "blank" : undefined };
    return columns[at] ?? unnamed[at];
  };
  const whole = once(() => layOut(body));
  const placesAt = (at: number): (Element | undefined)[] =>
    (hasMerged ? whole()[at] : layOut(body.slice(at, at + 1))[0]) ?? [];
  const isFoot = ([row]: RowElements): boolean => row.parentElement?.localName === "tfoot";
  const width = once(() => headers.length || placesAt(body.findIndex(([row]) => !spanning.has(row))).length);
  const last = body.findLastIndex((line) => !isFoot(line));

  function bannerAt(at: number, places = placesAt(at)): Element | undefined {
    // A table that is loading, empty or broken often says so in one cell, which it doesn't trouble to stretch.
    if (last === 0 && at === 0 && places.length === 1 && width() > 1) return places[0];
    return at <= last && spanning.has((body[at] as RowElements)[0]) ? bannerAmong(places, width()) : undefined;
  }

  function cellsAt(at: number): Cell[] {
    const [[row], places] = [body[at] as RowElements, placesAt(at)];
    const leftOut = shownByPointer(row);
    const banner = bannerAt(at, places);
    if (banner) return [[bannerColumn(row, banner), cellText(banner, leftOut)]];
    const cells: Cell[] = [];
    places.forEach((cell, column) => void (cell && cells.push([columnAt(column), cellText(cell, leftOut), cell])));
    return repeatsHeading(row, cells) ? [] : withLabelsApart(cells, hasBadges);
  }

  /** Long tables repeat their heading, also as their footer. */
  function repeatsHeading(row: Element, cells: Cell[]): boolean {
    const repeats = ([, text]: Cell, at: number): boolean => {
      const { name = "", heading } = headers[at] ?? {};
      return heading !== "words" || (text.startsWith(name[0] as string) && lettersOf(text) === lettersOf(name));
    };
    return (
      named > 0 && cells.length > 0 && cells.every(repeats) && ((named > 1 && cells.length >= named) || isHeading(row))
    );
  }

  const all = body.map(([element], at): Row => new LazyRow(element, at, cellsAt));
  // A banner at the end may be a sign that more is loading, so it is taken only once the page has been read.
  const closing = last >= 0 && bannerAt(last) ? last : -1;
  const footer = all.filter((_, at) => at === closing || isFoot(body[at] as RowElements));
  const declared = countIn(root, "aria-rowcount");
  return {
    columns,
    rows: footer.length ? all.filter((row) => !footer.includes(row)) : all,
    footer,
    declaredRows: declared && declared - ownHeading - footer.length - bannersAmong(all, spanning, closing),
    declaredColumns: countIn(root, "aria-colcount"),
  };
}

/** A long table's rows are listed anew for each call, so they share their functions. */
class LazyRow implements Row {
  readonly index?: number;
  #cells?: Cell[];

  constructor(
    readonly element: Element,
    private readonly at: number,
    private readonly read: (at: number) => Cell[],
  ) {
    this.index = countIn(element, "aria-rowindex");
  }

  cells(): Cell[] {
    this.#cells ??= this.read(this.at);
    return this.#cells;
  }
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** A grid's own count of its rows includes its banners. */
function bannersAmong(rows: Row[], spanning: Set<Element | null>, closing: number): number {
  return rows.filter((row, at) => at !== closing && spanning.has(row.element) && row.cells()[0]?.[0].banner).length;
}
