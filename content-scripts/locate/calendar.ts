// Calendars that a page draws for a field in which nothing can be typed.

import { hintsOf, nameOf } from "../controls/names.ts";
import { isDrawn } from "../controls/visibility.ts";
import { elementsIn } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";

const DATED = ["data-date", "data-day", "data-value", "datetime", "aria-label", "title"];
const DAYS_IN_A_MONTH = 28;

/** The day's cell or, where its month isn't shown, the control that turns towards it. */
export function dayOrTurn(value: string): { element: Element; turns: boolean } | undefined {
  const wanted = dayIn(value);
  if (wanted === undefined) return undefined;
  const cells = everywhere(DATED.map((name) => `[${name}]`).join()).flatMap((element) => {
    const day = /^\d{1,2}$/.test(element.textContent?.trim() ?? "") && isDrawn(element) && dayOf(element);
    return day ? { element, day } : [];
  });
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last || cells.length < DAYS_IN_A_MONTH) return undefined;
  const cell = cells.findLast(({ day }) => day === wanted);
  if (cell) return { element: cell.element, turns: false };
  const way = wanted > last.day ? /next|forward/i : /prev|back/i;
  const isTurn = (control: Element): boolean => {
    const words = `${nameOf(control)} ${hintsOf(control)}`;
    return (
      way.test(words) &&
      !/year|prev.*next|next.*prev/is.test(words) &&
      !cells.some(({ element }) => control.contains(element))
    );
  };
  const boxes = ancestry(first.element).filter(
    (box) => box.contains(last.element) && !box.matches("form, main, body, html"),
  );
  const turn = boxes
    .slice(0, 6)
    .flatMap((box) => elementsIn(box).filter((part) => part.textContent?.trim().length !== 2 && isTurn(part)))[0];
  return turn && { element: turn, turns: true };
}

function dayOf(cell: Element): number | undefined {
  return DATED.map((name) => dayIn(cell.getAttribute(name) ?? "")).find(Boolean);
}

/** Only what can be read one way: a date that begins with its year, or one that spells its month in English. */
function dayIn(text: string): number | undefined {
  const [, year, month, day] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(text.trim()) ?? [];
  if (year) return new Date(Number(year), Number(month) - 1, Number(day)).getTime();
  const spelled =
    /(\b\d\d?\s+)?\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(\s+\d\d?)?,?\s+\d{4}\b/i.exec(
      text.replace(/(?<=\d)(st|nd|rd|th)\b/, ""),
    );
  return (spelled && (spelled[1] || spelled[3]) && Date.parse(spelled[0])) || undefined;
}
