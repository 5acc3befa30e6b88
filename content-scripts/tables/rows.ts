import type { RowChunk, RowCursor, RowMark, ScrollGoal } from "../../src/protocol/tables.ts";
import type { Gap } from "../../src/schema/table.ts";
import { hashOf } from "../../src/tables/hash.ts";
import { cursorAfter, seamOf } from "../../src/tables/stitch.ts";
import { shared } from "../shared/modules.ts";
import { boxOf } from "./elements.ts";
import type { Contents, PageTable, Row, WideGrid } from "./page-table.ts";
import { partOf } from "./part.ts";
import { isPlaceholder } from "./placeholders.ts";
import { Scroller } from "./scroller.ts";

// One call must end well within its deadline.
const MOST_CELLS = 10_000;
const BUSY = "[aria-busy=true]";
// Which further columns a wide grid draws depends on how it was last scrolled.
const STEADY_COLUMNS = 3;

const textsOf = (row: Row): string[] => row.cells().map(([, text]) => text);

/** The rows that are in the document at one moment, in the order in which they are drawn. */
export class DrawnRows {
  readonly marks: RowMark[];
  readonly #contents: Contents;
  readonly #rows: Row[];
  readonly #scroller: Scroller;
  readonly #loading: boolean;
  readonly #wide?: WideGrid;

  constructor(private readonly source: PageTable) {
    const contents = source.read();
    const footer = contents.footer.filter((row) => !isPlaceholder(row, true));
    this.#contents = { ...contents, footer };
    this.#wide = source.asWideGrid?.();
    // Spacers and placeholders have no text.
    const waiting = new Set<Row>();
    const rows = contents.rows.filter((row, at, { length }) => {
      const text = row.element.textContent;
      if (row.element.matches(BUSY) || isPlaceholder(row, at === length - 1, text)) waiting.add(row);
      return text.trim() || textsOf(row).some(Boolean);
    });
    const scroller = new Scroller(rows[0]?.element ?? source.root);
    const numbers = new Set(rows.map(({ index }) => index));
    const numbered = !numbers.has(undefined) && numbers.size === rows.length;
    const printed = this.#wide ? STEADY_COLUMNS : Infinity;
    const seen = rows.map((row) => new LazyMark(row, numbered ? row.index : undefined, scroller, printed));
    if (numbered) seen.sort((a, b) => Number(a.row.index) - Number(b.row.index));
    else if (rows[0] && getComputedStyle(rows[0].element).position === "absolute") {
      seen.sort((a, b) => a.top - b.top || a.left - b.left);
    }
    const busy = seen.findIndex(({ row }) => waiting.has(row));
    const ready = busy < 0 ? seen : seen.slice(0, busy);
    this.#loading = busy >= 0 || footer.length < contents.footer.length || source.root.matches(BUSY);
    this.#scroller = scroller;
    this.#rows = ready.map(({ row }) => row);
    this.marks = ready;
  }

  async after(cursor?: RowCursor): Promise<RowChunk> {
    const { columns, footer, declaredRows, declaredColumns = 0 } = this.#contents;
    const { from, gap } = cursor ? seamOf(cursor, this.marks) : { from: 0, gap: undefined };
    let [to, cells] = [from, 0];
    while (to < this.#rows.length && cells < MOST_CELLS) cells += (this.#rows[to++] as Row).cells().length;
    const taken = this.#rows.slice(from, to);
    const gaps: Gap[] = gap ? [gap] : [];
    const indexes = [cursor?.tail.at(-1), ...this.marks.slice(from, to)].flatMap((mark) => mark?.index ?? []);
    if (indexes.some((index, at) => index - (indexes[at - 1] ?? index) > 1)) gaps.push("skipped");
    const progress = {
      cursor: taken.length ? cursorAfter(this.marks, to) : cursor,
      more: to < this.#rows.length,
      expecting: this.#loading || this.#leavesRoom(),
      declared: declaredRows,
    };
    if (this.#wide) {
      const { part, isWhole } = await this.#wide.readAcross(taken);
      const headers = taken.length ? part.columns.map(({ name }) => name) : undefined;
      return { ...part, ...progress, headers, gaps: isWhole ? gaps : [...gaps, "columns"] };
    }
    const part = partOf(columns, taken, footer);
    const records = taken.filter((row) => !row.cells()[0]?.[0].banner);
    const drawn = Math.max(0, ...records.map((row) => row.cells().length));
    if (drawn && drawn < declaredColumns) gaps.push("columns");
    return { ...part, ...progress, gaps };
  }

  scroll(to: ScrollGoal): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller.element;
    if (to === "start") return [this.#scroller.scrollTo(0), this.#wide?.rewind()].includes(true);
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

/** Every call marks all of a table's rows and looks at few, so a mark reads its row only when it is asked. */
class LazyMark implements RowMark {
  #print?: number;
  #place?: ReturnType<Scroller["place"]>;

  constructor(
    readonly row: Row,
    readonly index: number | undefined,
    private readonly scroller: Scroller,
    private readonly columns: number,
  ) {}

  get element(): number {
    return shared.handleOf(this.row.element);
  }

  get print(): number {
    this.#print ??= hashOf(JSON.stringify(textsOf(this.row).slice(0, this.columns)));
    return this.#print;
  }

  get top(): number {
    return this.#placed().top;
  }

  get bottom(): number {
    return this.#placed().bottom;
  }

  get left(): number {
    return this.#placed().left;
  }

  #placed(): ReturnType<Scroller["place"]> {
    this.#place ??= this.scroller.place(boxOf(this.row.element));
    return this.#place;
  }
}
