export type DateOrder = "day-first" | "month-first";

/** The day that a text names in each order, as 2024-01-31. An order that gives no real day is missing. */
export type DateReadings = Partial<Record<DateOrder, string>>;

const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)日?(?:[T ]00:00(?::00)?)?$/;
const YEAR_LAST = /^(\d\d?) ?[-/.] ?(\d\d?) ?[-/.] ?(\d{4})(?: 0?0:00(?::00)?)?$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -](\p{L}+)\.?,?[ -](\d{4})$/u;
const NAME_THEN_DAY = /^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/u;

let months: Map<string, number> | undefined;

/** Reads a date in both orders. A two-digit year gives no reading, because its century would be a guess. */
export function readingsOf(cell: string): DateReadings {
  const text = cell
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/(?<=\d)t(?=\d)/, " ");
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return { "day-first": dayOf(year, second, first), "month-first": dayOf(year, first, second) };
  const [, y, m, d] = YEAR_FIRST.exec(text) ?? [];
  const [, day, name, itsYear] = DAY_THEN_NAME.exec(text.replace(NAME_THEN_DAY, "$2 $1 $3")) ?? [];
  const only = y ? dayOf(y, m, d) : dayOf(itsYear, name && monthNamed(name), day);
  return { "day-first": only, "month-first": only };
}

/** Converts 9:00 and 2:30 PM to 09:00 and 14:30. Any other text is only trimmed. */
export function timeOf(cell: string): string {
  const [, hour, minutes, half] = /^(\d\d?)(:\d\d)(?::00)?\s?(?:([ap])m)?$/.exec(cell.trim().toLowerCase()) ?? [];
  if (!hour || (half && Number(hour) > 12)) return cell.trim();
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : hour;
  return `${String(hours).padStart(2, "0")}${minutes}`;
}

function dayOf(year?: string, month?: string | number, day?: string): string | undefined {
  const text = `${year}-${String(month).padStart(2, "0")}-${day?.padStart(2, "0")}`;
  return new Date(text).toJSON()?.startsWith(text) ? text : undefined;
}

/** Recognises a month's name in English or in the user's own language. */
function monthNamed(name: string): number | undefined {
  if (!months) {
    months = new Map();
    for (const locale of [undefined, "en-US", "en-GB"]) {
      for (const month of ["long", "short"] as const) {
        const format = new Intl.DateTimeFormat(locale, { month, calendar: "gregory" });
        for (let index = 0; index < 12; index++) {
          months.set(
            format
              .format(new Date(2000, index, 15))
              .toLowerCase()
              .replace(".", ""),
            index + 1,
          );
        }
      }
    }
  }
  return months.get(name);
}
