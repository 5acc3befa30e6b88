// A cell may hold a value and a label for it, such as a title and "Draft". The label gets a column of its own.
import { isDateHeader } from "../../src/lexicon/topics/table-words.ts";
import { labelColumnOf } from "../../src/tables/columns.ts";
import { beginsWithDate } from "../../src/tables/dates.ts";
import { seenText } from "./cell-text.ts";
import type { Cell } from "./page-table.ts";

const BADGE_AFTER_LINK = "a[href] ~ :is([class*=state i], [class*=status i], [class*=badge i])";
const BADGE_CLASS = /(^|[\s_-])(state|status|badge)($|[\s_-])/i;
const SEPARATORS = /^[\s,·•|–—-]+/;
const WORDS_ABOVE = /^(\p{L}[\p{L} ]{0,29}):?\n(.+)$/u;

type Labelled = [value: string, label: string];

/** Asking once for a whole table spares most tables a search in each cell. */
export const mayHaveBadges = (table: Element): boolean => !!table.querySelector(BADGE_AFTER_LINK);

/** The labels follow all of the row's own cells, so that those keep their places. */
export function withLabelsApart(cells: Cell[], seeksBadges: boolean): Cell[] {
  const labels: Cell[] = [];
  const values = cells.map((cell): Cell => {
    const [column, text, element] = cell;
    const parts = (seeksBadges && element && badgedLink(element, text)) || captionedDate(column.name, text);
    if (!parts) return cell;
    labels.push([{ key: `${column.key}@label`, name: labelColumnOf(column.name), isLabel: true }, parts[1]]);
    return [column, parts[0], element];
  });
  return labels.length ? [...values, ...labels] : cells;
}

/** The cell must show nothing but the link and its badges, so that no text is lost. */
function badgedLink(cell: Element, text: string): Labelled | undefined {
  const badges = [...cell.querySelectorAll(BADGE_AFTER_LINK)].filter((each) =>
    BADGE_CLASS.test(each.getAttribute("class") ?? ""),
  );
  const link = badges[0]?.parentElement?.querySelector(":scope > a[href]");
  const value = link && seenText(link);
  if (!value || !text.startsWith(value)) return undefined;
  const labels: string[] = [];
  let rest = text.slice(value.length);
  for (const badge of badges) {
    const label = seenText(badge);
    const at = rest.indexOf(label);
    if (!label || at < 0 || rest.slice(0, at).replace(SEPARATORS, "")) continue;
    labels.push(label.replace(/,$/, ""));
    rest = rest.slice(at + label.length);
  }
  return labels.length && !rest ? [value, labels.join(", ")] : undefined;
}

/** Under another header, the words may be the value and the date a remark. */
function captionedDate(header: string, text: string): Labelled | undefined {
  if (!text.includes("\n")) return undefined;
  const [, label, date] = WORDS_ABOVE.exec(text) ?? [];
  return label && date && isDateHeader(header) && beginsWithDate(date) ? [date, label] : undefined;
}
