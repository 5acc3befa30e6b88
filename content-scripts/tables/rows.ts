import type { RowChunk, RowCursor, RowMark, ScrollGoal } from "../../src/protocol/tables.ts";
import type { Column, Gap, Part } from "../../src/schema/table.ts";
import { hashOf } from "../../src/tables/hash.ts";
import { cursorAfter, seamOf } from "../../src/tables/stitch.ts";
import { shared } from "../shared/modules.ts";
import { boxOf, once } from "./elements.ts";
import type { Contents, PageTable, Row } from "./page-table.ts";
import { Scroller } from "./scroller.ts";

// One call must end well within its deadline.
const MOST_CELLS = 10_000;
const BUSY = "[aria-busy=true]";

const textsOf = (row: Row): string[] => row.cells().map(([, text]) => text);

/** The rows that are in the document at one moment, in the order in which they are drawn. */
export class DrawnRows {
  readonly marks: RowMark[];
  readonly #contents: Contents;
  readonly #rows: Row[];
  readonly #scroller: Scroller;
  readonly #loading: boolean;

  constructor(private readonly source: PageTable) {
    this.#contents = source.read();
    // Spacers and placeholders have no text.
    const rows = this.#contents.rows.filter((row) => row.element.textContent.trim() || textsOf(row).some(Boolean));
    const scroller = new Scroller(rows[0]?.element ?? source.root);
    const numbers = new Set(rows.map(({ index }) => index));
    const numbered = !numbers.has(undefined) && numbers.size === rows.length;
    const seen = rows.map((row) => ({ row, mark: markOf(row, scroller, numbered) }));
    if (numbered) seen.sort((a, b) => Number(a.row.index) - Number(b.row.index));
    else if (rows[0] && getComputedStyle(rows[0].element).position === "absolute") {
      seen.sort((a, b) => a.mark.top - b.mark.top || a.mark.left - b.mark.left);
    }
    const busy = seen.findIndex(({ row }) => row.element.matches(BUSY));
    const ready = busy < 0 ? seen : seen.slice(0, busy);
    this.#loading = busy >= 0 || source.root.matches(BUSY);
    this.#scroller = scroller;
    this.#rows = ready.map(({ row }) => row);
    this.marks = ready.map(({ mark }) => mark);
  }

  after(cursor?: RowCursor): RowChunk {
    const { columns, footer, declaredRows, declaredColumns = 0 } = this.#contents;
    const { from, gap } = cursor ? seamOf(cursor, this.marks) : { from: 0, gap: undefined };
    let [to, cells] = [from, 0];
    while (to < this.#rows.length && cells < MOST_CELLS) cells += (this.#rows[to++] as Row).cells().length;
    const taken = this.#rows.slice(from, to);
    const part = partOf(columns, taken, footer);
    const gaps: Gap[] = gap ? [gap] : [];
    const drawn = Math.max(0, ...taken.map((row) => row.cells().length));
    if (drawn && drawn < declaredColumns) gaps.push("columns");
    const indexes = [cursor?.tail.at(-1), ...this.marks.slice(from, to)].flatMap((mark) => mark?.index ?? []);
    if (indexes.some((index, at) => index - (indexes[at - 1] ?? index) > 1)) gaps.push("skipped");
    return {
      ...part,
      cursor: taken.length ? cursorAfter(this.marks, to) : cursor,
      more: to < this.#rows.length,
      expecting: this.#loading || this.#leavesRoom(),
      gaps,
      declared: declaredRows,
    };
  }

  scroll(to: ScrollGoal): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller.element;
    if (to === "start") return this.#scroller.scrollTo(0);
    if (to === "end") return this.#scroller.scrollTo(scrollHeight);
    // The last row stays in view, so that the next reading overlaps this one.
    const onward = (this.marks.at(-1)?.bottom ?? 0) - clientHeight / 4;
    return this.#scroller.scrollTo(Math.max(scrollTop, onward));
  }

  /** A virtual list is as tall as all its rows would be. */
  #leavesRoom(): boolean {
    const { element } = this.#scroller;
    const { root } = this.source;
    const end = root.contains(element) ? element.scrollHeight : this.#scroller.place(boxOf(root)).bottom;
    return end - (this.marks.at(-1)?.bottom ?? end) > element.clientHeight;
  }
}

function markOf(row: Row, scroller: Scroller, numbered: boolean): RowMark {
  const print = once(() => hashOf(JSON.stringify(textsOf(row))));
  const place = once(() => scroller.place(boxOf(row.element)));
  return {
    element: shared.handleOf(row.element),
    index: numbered ? row.index : undefined,
    get print() {
      return print();
    },
    get top() {
      return place().top;
    },
    get bottom() {
      return place().bottom;
    },
    get left() {
      return place().left;
    },
  };
}

export function partOf(known: Column[], rows: Row[], footer: Row[] = []): Part {
  const all = [...known, ...[...rows, ...footer].flatMap((row) => row.cells().map(([column]) => column))];
  const columns = [...new Map(all.map((column) => [column.key, column])).values()];
  const linesOf = (some: Row[]): string[][] =>
    some
      .map((row) => new Map(row.cells().map(([{ key }, text]) => [key, text])))
      .map((texts) => columns.map(({ key }) => texts.get(key) ?? ""))
      .filter((line) => line.some(Boolean));
  return { columns, rows: linesOf(rows), footer: linesOf(footer) };
}
