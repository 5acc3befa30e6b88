export const DATE_ORDERS = ["day-first", "month-first", "year-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The day that a text names in each order, as 2024-01-31. An order that gives no real day is missing. */
export type DateReadings = Partial<Record<DateOrder, string>>;

/** Gives the year that two digits stand for, or nothing if that would be a guess. */
export type Century = (digits: number) => number | undefined;

const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)日?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?) ?([-/.]) ?(\d\d?) ?[-/.] ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -](\p{L}+)\.?,?[ -](\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4}|\d\d)$/u;
const WEEKDAY = /^\p{L}[\p{L}-]+\.?, /u;
const TIME = /^(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.0+)?)?)? ?(?:([ap])\.?m\.?)?$/;
const MONTH_LOCALES = [undefined, "en-US", "en-GB", "nl", "pt", "de", "fr", "es", "it"];

let months: Map<string, number> | undefined;
let localYearFirst: boolean | undefined;

const tidy = (cell: string): string => cell.normalize("NFKC").trim().toLowerCase();

/** Parts a cell such as "15/03/2031 2:30 PM" into its date and its time. Midnight in UTC is how programs write a day. */
export function splitMoment(cell: string): [date: string, time?: string] {
  const text = tidy(cell).replace(/t00:00:00(?:\.0+)?(?:z|\+00:?00)$/, "");
  const at = /(?<=\d)(?:t|,? )(?=\d\d?:\d\d)/.exec(text);
  return at ? [text.slice(0, at.index), text.slice(at.index + at[0].length)] : [text];
}

/** Reads a date without a time in every order. */
export function readingsOf(date: string, century?: Century): DateReadings {
  const text = date.replace(WEEKDAY, "").replaceAll(" de ", " ");
  const yearOf = (digits = ""): string => (digits.length === 2 ? String(century?.(Number(digits))) : digits);
  const [, first = "", separator, second, last] = YEAR_LAST.exec(text) ?? [];
  if (last) {
    // The form 31-01-24 is written year first in many places, but 31/01/24 only where that is the custom.
    const mayLead = last.length === 2 && first.length === 2 && (separator === "-" || writesYearFirst());
    return {
      "day-first": dayOf(yearOf(last), second, first),
      "month-first": dayOf(yearOf(last), first, second),
      "year-first": mayLead ? dayOf(yearOf(first), second, last) : undefined,
    };
  }
  const [, y, m, d] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  const [, day, name, year] = y ? [] : (DAY_THEN_NAME.exec(text.replace(NAME_THEN_DAY, "$2 $1 $3")) ?? []);
  const only = y ? dayOf(y, m, d) : dayOf(yearOf(year), name && monthNamed(name), day);
  return { "day-first": only, "month-first": only, "year-first": only };
}

/**
 * Two digits stand for a year that has passed or is near. `example` is a date that the field has taken: if that is long
 * ago, as a date of birth is, no year lies ahead.
 */
export function centuryFor(example = "", now = new Date().getFullYear()): Century {
  const isOfThePast = Number.parseInt(example, 10) < now - 15;
  return (digits) => {
    const year = 2000 + digits;
    if (year > now + (isOfThePast ? 0 : 40)) return year - 100;
    return year <= now + 10 ? year : undefined;
  };
}

/** Converts 9:00, 9:05:30 and 2:30 PM to 09:00, 09:05:30 and 14:30. */
export function timeOf(cell: string): string | undefined {
  const [, hour, minutes, seconds = "00", half] = TIME.exec(tidy(cell)) ?? [];
  if (!hour || !(minutes || half) || Number(hour) > (half ? 12 : 23)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : hour;
  return `${String(hours).padStart(2, "0")}:${minutes ?? "00"}${seconds === "00" ? "" : `:${seconds}`}`;
}

/** Converts 2031/3, 03/2031 and March 2031 to 2031-03. */
export function monthOf(cell: string): string | undefined {
  const text = tidy(cell).replace(/^(\d{4})[-/.](\d\d?)$/, "$2/$1");
  const [, number, name, year] = /^(?:(\d\d?)|(\p{L}+)\.?)(?:[-/. ]| de )(\d{4})$/u.exec(text) ?? [];
  return dayOf(year, name ? monthNamed(name) : number, "1")?.slice(0, 7);
}

/** Whether the calendar has a day that is written as 2024-01-31. */
export function isRealDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).getUTCDate() === Number(text.slice(8));
}

function dayOf(year?: string, month?: string | number, day?: string): string | undefined {
  const text = `${year}-${String(month).padStart(2, "0")}-${day?.padStart(2, "0")}`;
  return /^\d{4}-\d\d-\d\d$/.test(text) && isRealDay(text) ? text : undefined;
}

function writesYearFirst(): boolean {
  localYearFirst ??= new Intl.DateTimeFormat().formatToParts(0)[0]?.type === "year";
  return localYearFirst;
}

/** Recognises a month's name in the user's own language and in the larger ones of western Europe. */
function monthNamed(name: string): number | undefined {
  months ??= new Map(
    MONTH_LOCALES.toReversed().flatMap((locale) =>
      (["long", "short"] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(locale, { month, calendar: "gregory" });
        const nameAt = (index: number): string => tidy(format(new Date(2000, index, 15))).replace(".", "");
        return Array.from({ length: 12 }, (_, index): [string, number] => [nameAt(index), index + 1]);
      }),
    ),
  );
  return months.get(name);
}
