// Dates as pages show them. One such as "2 days ago" means nothing in a file that is opened later.

const DATE =
  /^(\d{4}[./-]\d\d[./-]\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d? \p{L}{3,9}\.? \d{4}|\p{L}{3,9}\.? \d\d?, \d{4})/u;
const HAS_YEAR = /\d{4}|\d[./-]\d\d?[./-]\d\d/;
const CLOCK = /^\s*\d\d?([:.h]\d\d(:\d\d)?\s?([ap]\.?m\.?|h|uhr|uur)?|\s?[ap]\.?m\.?)\s*$/i;
const MOMENT = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d.*)?$/;
const MINUTE_MS = 60_000;

export const beginsWithDate = (text: string): boolean => DATE.test(text);

/**
 * Gives the moment of a `datetime` attribute, on this computer's clock, in place of a text that has no year. A time of
 * day alone, as in a timetable, stays as it is shown.
 */
export function inFull(shown: string, datetime: string): string {
  const match = MOMENT.exec(datetime);
  if (!match || !shown.trim() || HAS_YEAR.test(shown) || CLOCK.test(shown)) return shown;
  if (!match[1]) return datetime;
  const moment = new Date(datetime);
  if (Number.isNaN(moment.getTime())) return shown;
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE_MS);
  return local.toISOString().slice(0, 19).replace("T", " ");
}
