import { clamp } from "../elements.ts";
import { box, cell, roomAround } from "./panel.ts";
import { ROW_HEIGHT } from "./style.ts";

export interface OptionRow {
  text: string;
  kind?: "heading" | "indented";
  /** Absent where the row can't be chosen. */
  choose?: () => unknown;
}

const MOST_ROWS = 20;
const FEWEST_ROWS = 3;

/**
 * The rows of a drop-down list. A long list shows one page, with a row at each end that counts the rest and scrolls
 * there.
 */
export class OptionList {
  readonly #shown: number;
  #first = 0;

  constructor(
    private readonly control: Element,
    private readonly rows: OptionRow[],
    public current: number,
  ) {
    const { below, above } = roomAround(control);
    const fitting = clamp(Math.floor((Math.max(below, above) - 2) / ROW_HEIGHT), FEWEST_ROWS, MOST_ROWS);
    this.#shown = rows.length <= fitting ? rows.length : fitting - 2;
    this.#scrollTo(current - Math.floor(this.#shown / 2));
  }

  highlight(index: number): void {
    this.current = index;
    this.#scrollTo(clamp(this.#first, index - this.#shown + 1, index));
  }

  wheel(pixels: number): void {
    // The list scrolls by at most one page, so that no row passes unseen.
    this.#scrollTo(this.#first + Math.sign(pixels) * clamp(Math.round(Math.abs(pixels) / ROW_HEIGHT), 1, this.#shown));
  }

  view(): Element {
    const [first, end] = [this.#first, this.#first + this.#shown];
    const rows = this.rows.slice(first, end).map(({ text, kind = "", choose }, nth) => {
      const classes = `row ${kind} ${first + nth === this.current ? "chosen" : ""}`;
      return kind === "heading" ? box(classes, text) : cell(classes, text, choose ?? false);
    });
    const more = (arrow: string, count: number, to: number): HTMLElement =>
      cell("row more", count ? `${arrow} ${count} more` : "", () => this.#scrollTo(to));
    if (this.#shown < this.rows.length) {
      rows.unshift(more("▲", first, first - this.#shown));
      rows.push(more("▼", this.rows.length - end, end));
    }
    const list = box("", ...rows);
    list.style.minWidth = `${this.control.getBoundingClientRect().width - 2}px`;
    list.style.direction = getComputedStyle(this.control).direction;
    return list;
  }

  #scrollTo(first: number): void {
    this.#first = clamp(first, 0, this.rows.length - this.#shown);
  }
}
