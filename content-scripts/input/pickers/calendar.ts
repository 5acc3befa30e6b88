// A calendar that shows the days of a month, the months of a year, or twenty years. Dates are in UTC, as in date
// fields.
import { box, cell, grid } from "./panel.ts";

export type Level = "days" | "months" | "years";

export interface CalendarRules {
  /** The finest level, at which a click picks. */
  finest: Level;
  isChosen(date: Date): boolean;
  allows(date: Date): boolean;
  pick(date: Date): unknown;
}

const YEARS_SHOWN = 20;

function utc(year: number, month: number, day: number): Date {
  const date = new Date(0);
  date.setUTCFullYear(year, month, day);
  return date;
}

export function today(): Date {
  const now = new Date();
  return utc(now.getFullYear(), now.getMonth(), now.getDate());
}

const spell = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(undefined, { ...options, timeZone: "UTC", calendar: "gregory" });

export class Calendar {
  #level: Level;

  constructor(
    /** The day that the keys move, whose month is shown. */
    public cursor: Date,
    private readonly rules: CalendarRules,
    private readonly firstWeekday: number,
  ) {
    this.#level = rules.finest;
  }

  /** Says whether the key moved the cursor. */
  move(key: string): boolean {
    const byMonth = this.rules.finest === "months";
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: byMonth ? -4 : -7, ArrowDown: byMonth ? 4 : 7 }[key];
    const page = { PageUp: -1, PageDown: 1 }[key];
    if (page) this.turn(byMonth ? 12 * page : page);
    else if (step && byMonth) this.turn(step);
    else if (step) this.cursor = new Date(this.cursor.getTime() + step * 86_400_000);
    return !!(step ?? page);
  }

  turn(months: number): void {
    const [year, month] = [this.cursor.getUTCFullYear(), this.cursor.getUTCMonth() + months];
    const day = Math.min(this.cursor.getUTCDate(), utc(year, month + 1, 0).getUTCDate());
    this.cursor = utc(year, month, day);
  }

  view(): HTMLElement {
    const [year, month] = [this.cursor.getUTCFullYear(), this.cursor.getUTCMonth()];
    const turner = (text: string, months: number): HTMLElement => cell("button", text, () => this.turn(months));
    const page = { days: 1, months: 12, years: 12 * YEARS_SHOWN }[this.#level];
    const title = spell(this.cursor, { year: "numeric", month: this.#level === "days" ? "long" : undefined });
    const heading = cell("heading", `${title} ▾`, () => {
      this.#level = this.#level === "years" ? this.rules.finest : "years";
    });
    const body = {
      days: () => this.#days(year, month),
      months: () => this.#months(year),
      years: () => this.#years(year),
    };
    const sheet = box("", box("line", turner("◀", -page), heading, turner("▶", page)), body[this.#level]());
    sheet.style.width = "224px";
    return sheet;
  }

  #days(year: number, month: number): HTMLElement {
    const lead = (utc(year, month, 1).getUTCDay() - this.firstWeekday + 7) % 7;
    const dates = Array.from({ length: 42 }, (_, index) => utc(year, month, 1 - lead + index));
    const names = dates.slice(0, 7).map((date) => box("faint", spell(date, { weekday: "short" }).slice(0, 2)));
    // Other months' days are left blank, so that each number shows once.
    const days = dates.map((date) =>
      date.getUTCMonth() === month ? this.#cell(date, `${date.getUTCDate()}`) : box(""),
    );
    return grid(7, [...names, ...days]);
  }

  #months(year: number): HTMLElement {
    const months = Array.from({ length: 12 }, (_, month) => {
      const date = utc(year, month, 1);
      const name = spell(date, { month: "short" });
      return this.rules.finest === "months" ? this.#cell(date, name) : this.#opener(date, name, "days");
    });
    return grid(4, months);
  }

  #years(year: number): HTMLElement {
    const years = Array.from({ length: YEARS_SHOWN }, (_, nth) => year - (year % YEARS_SHOWN) + nth);
    return grid(
      4,
      years.map((each) => this.#opener(utc(each, 0, 1), `${each}`, "months")),
    );
  }

  #opener(date: Date, text: string, level: Level): HTMLElement {
    return cell("", text, () => {
      [this.cursor, this.#level] = [date, level];
    });
  }

  #cell(date: Date, text: string): HTMLElement {
    const { isChosen, allows, pick } = this.rules;
    const classes = `${isChosen(date) ? "chosen" : ""} ${+date === +today() ? "today" : ""}`;
    return cell(classes, text, allows(date) && (() => pick(date)));
  }
}
