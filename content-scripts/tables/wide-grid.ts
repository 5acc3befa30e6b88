// Reads a grid that draws only the columns in view, by scrolling it sideways and back.
import type { Column, Part } from "../../src/schema/table.ts";
import { distinctHeaders } from "../../src/sheets/headers.ts";
import { columnsOf } from "../../src/tables/join-parts.ts";
import { nextFrame, nextTask } from "../dom/timing.ts";
import { ancestry } from "../dom/tree.ts";
import { cellText } from "./cell-text.ts";
import { boxOf, CELL, countIn, outermost } from "./elements.ts";
import { headerOf, headersOf } from "./headers.ts";
import type { RowElements } from "./layout.ts";
import type { Cell, PageColumn, Row, WideGrid } from "./page-table.ts";
import { partOf } from "./part.ts";

/** Less room than this beside the cells is padding, and an empty cell wider than the other limit is a spacer. */
const [LEAST_UNDRAWN_PX, LEAST_SPACER_PX] = [150, 300];
const ALIGNED_PX = 4;
const STEP_SHARE = 0.8;
const LONGEST_DRAWING_MS = 1500;
const MOST_STEPS = 300;
/** Places a column that is pinned to the far side after all the others. */
const FAR_SIDE = 1e7;

export interface Sections {
  heading: RowElements[];
  /** How many of the table's own rows the heading takes. */
  ownHeading: number;
  body: RowElements[];
  /** The rows that have a cell across several columns. */
  spanning: Set<Element | null>;
  /** Some cell of the body spans several rows. */
  hasMerged: boolean;
  /** Some link may have a badge after it. */
  hasBadges: boolean;
}

const cellsOf = (line: RowElements): Element[] => line.flatMap((row) => outermost(row, CELL));
const idOf = (row: Element): number => countIn(row, "aria-rowindex") ?? Math.round(boxOf(row).top);

export function wideGridOf(root: Element, { body, spanning }: Sections, look: () => Sections): WideGrid | undefined {
  const line = body.slice(0, 5).find((each) => !spanning.has(each[0]) && cellsOf(each).length);
  const scroller = line?.flatMap((row) => ancestry(row).find(scrollsSideways) ?? []).at(-1);
  if (!line || !scroller) return undefined;
  const cells = cellsOf(line);
  const isOwn = root.contains(scroller) || boxOf(root).width >= scroller.scrollWidth * 0.9;
  const boxes = cells.filter((cell) => cell.textContent.trim() || boxOf(cell).width < LEAST_SPACER_PX).map(boxOf);
  const extent = Math.max(...boxes.map(({ right }) => right)) - Math.min(...boxes.map(({ left }) => left));
  const declared = countIn(root, "aria-colcount");
  const drawn = cells.reduce((sum, cell) => sum + (countIn(cell, "aria-colspan") ?? 1), 0);
  const isWide = declared
    ? declared > drawn
    : isOwn && boxes.length > 0 && extent < scroller.scrollWidth - LEAST_UNDRAWN_PX;
  return isWide ? new SidewaysReader(scroller, look) : undefined;
}

function scrollsSideways(element: Element): boolean {
  if (element.scrollWidth - element.clientWidth <= 1 || element === document.documentElement) return false;
  const { overflowX } = getComputedStyle(element);
  return (
    /auto|scroll/.test(overflowX) ||
    (overflowX === "hidden" && element.scrollWidth - element.clientWidth > LEAST_UNDRAWN_PX)
  );
}

class SidewaysReader implements WideGrid {
  /** It is -1 where the columns run from right to left. */
  readonly #sign: number;
  /** By the column's number, or else by its distance from the first. */
  readonly #columns = new Map<number, PageColumn>();

  constructor(
    private readonly scroller: Element,
    private readonly look: () => Sections,
  ) {
    this.#sign = getComputedStyle(scroller).direction === "rtl" ? -1 : 1;
  }

  rewind(): boolean {
    return this.#scrollTo(0);
  }

  async readAcross(rows: Row[]): Promise<{ part: Part; isWhole: boolean }> {
    const texts = new Map(rows.map(({ element }) => [idOf(element), new Map<string, string>()]));
    const verdicts: Part[] = [];
    let isCovered = true;
    if (texts.size && this.rewind()) await this.#untilDrawn(texts);
    for (let step = 1; texts.size; step++) {
      const drawn = this.#drawnRows(texts);
      for (const { index, cells } of drawn) {
        const known = texts.get(index as number);
        for (const [{ key }, text] of cells()) if (!known?.get(key)) known?.set(key, text);
      }
      verdicts.push({ columns: partOf([], drawn).columns, rows: [], footer: [] });
      if (!this.#scrollTo(Math.abs(this.scroller.scrollLeft) + this.scroller.clientWidth * STEP_SHARE)) break;
      isCovered = (await this.#untilDrawn(texts)) && step < MOST_STEPS;
      if (!isCovered) break;
    }
    if (texts.size && this.rewind()) await this.#untilDrawn(texts);

    const ordered = columnsOf(verdicts).sort((a, b) => Number(a.key) - Number(b.key));
    const names = distinctHeaders(ordered.map(({ key }) => this.#columns.get(Number(key))?.name ?? ""));
    const columns = names.map((name, at): Column => ({ key: name, name, spare: ordered[at]?.spare }));
    const filled = [...texts.values()].filter((row) => [...row.values()].some(Boolean));
    // A row of one cell spans the grid.
    const isWhole = isCovered && filled.every(({ size }) => size === ordered.length || size === 1);
    return {
      part: { columns, rows: filled.map((row) => ordered.map(({ key }) => row.get(key) ?? "")), footer: [] },
      isWhole,
    };
  }

  #drawnRows(wanted: Map<number, unknown>): Row[] {
    const { heading, body } = this.look();
    const numbered = headersOf(heading);
    const headers = heading.slice(-1).flatMap(cellsOf);
    const cellOf = (cell: Element): Cell => {
      const number = countIn(cell, "aria-colindex");
      const place = number ?? this.#placeOf(cell);
      const column = this.#columns.get(place) ?? { key: String(place), name: "" };
      if (!column.name) Object.assign(column, number ? numbered[number - 1] : headerOf(above(cell, headers)));
      this.#columns.set(place, column);
      return [column, cellText(cell), cell];
    };
    return body.flatMap((line) => {
      const index = idOf(line[0]);
      if (!wanted.has(index)) return [];
      const cells = cellsOf(line)
        .filter((cell) => !isSpacer(cell, headers))
        .map(cellOf);
      return { element: line[0], index, cells: () => cells };
    });
  }

  #placeOf(cell: Element): number {
    const [box, view] = [boxOf(cell), this.scroller.getBoundingClientRect()];
    const inView = this.#sign > 0 ? box.left - view.left : view.right - box.right;
    const isPinned = !this.scroller.contains(cell) || getComputedStyle(cell).position === "sticky";
    const pinned = inView > view.width / 2 ? inView + FAR_SIDE : inView;
    const place = Math.round(isPinned ? pinned : inView + Math.abs(this.scroller.scrollLeft));
    return [...this.#columns.keys()].find((known) => Math.abs(known - place) <= ALIGNED_PX) ?? place;
  }

  #scrollTo(distance: number): boolean {
    const before = this.scroller.scrollLeft;
    this.scroller.scrollTo({ left: distance * this.#sign, behavior: "instant" });
    const moved = Math.abs(this.scroller.scrollLeft - before) >= 1;
    // The browser tells the page with the next frame, which never comes in a hidden tab.
    if (moved) this.scroller.dispatchEvent(new Event("scroll"));
    return moved;
  }

  /** Waits until the rows fill the view and have stopped changing. Says whether they did. */
  async #untilDrawn(wanted: Map<number, unknown>): Promise<boolean> {
    const deadline = performance.now() + LONGEST_DRAWING_MS;
    let before = "";
    do {
      await nextFrame().then(nextTask);
      const { heading, body } = this.look();
      const lines = body.filter(([row]) => wanted.has(idOf(row)));
      const now = [...heading, ...lines]
        .flat()
        .map(({ textContent }) => textContent)
        .join();
      const full = lines.map(cellsOf).filter(({ length }) => length > 1);
      if (now === before && full.length && full.every((cells) => this.#fillView(cells))) return true;
      before = now;
    } while (performance.now() < deadline);
    return false;
  }

  #fillView(cells: Element[]): boolean {
    const { left } = this.scroller.getBoundingClientRect();
    const { clientWidth } = this.scroller;
    const shown = cells.filter((cell) => cell.textContent.trim() || boxOf(cell).width < LEAST_SPACER_PX).map(boxOf);
    const covered = shown.map((box) => Math.max(Math.min(box.right, left + clientWidth) - Math.max(box.left, left), 0));
    return covered.reduce((sum, width) => sum + width, 0) > clientWidth - LEAST_SPACER_PX;
  }
}

function above(cell: Element, headers: Element[]): Element[] {
  const { left, right } = boxOf(cell);
  const isAligned = (header: Element): boolean =>
    Math.abs(boxOf(header).left - left) <= ALIGNED_PX && Math.abs(boxOf(header).right - right) <= ALIGNED_PX * 4;
  const isSticky = (each: Element): boolean =>
    getComputedStyle(each).left !== "auto" && getComputedStyle(each).position === "sticky";
  const aligned = headers.filter(isAligned);
  return (aligned.length > 1 ? aligned.filter((header) => isSticky(header) === isSticky(cell)) : aligned).slice(0, 1);
}

/** An empty cell under no header stands for the columns that are not drawn. */
function isSpacer(cell: Element, headers: Element[]): boolean {
  if (cell.hasAttribute("aria-colindex") || cell.firstChild) return false;
  return !above(cell, headers)[0]?.textContent.trim();
}
