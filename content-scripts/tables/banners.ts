// Rows whose one cell spans the table. src/tables/banners.ts decides what they are to the records around them.
import {
  ARROW,
  BACK_ARROW,
  isMoreLabel,
  isNextLabel,
  isPreviousLabel,
  wordsOf,
} from "../../src/lexicon/topics/pager.ts";
import { pageIn, rangeIn, totalIn } from "../../src/tables/counts.ts";
import { labelsOf } from "../controls/names.ts";
import { BUTTON_OR_LINK } from "../controls/selectors.ts";
import { seenText } from "./cell-text.ts";
import { isBold, outermost, signatureOf } from "./elements.ts";
import type { PageColumn } from "./page-table.ts";

const MOST_BESIDE = 2;
const LONGEST_COUNT = 60;

/** The cell that spans the row, if the few beside it are empty. */
export function bannerAmong(places: (Element | undefined)[], width: number): Element | undefined {
  const filled = places.filter((cell) => cell && (cell.textContent.trim() || cell.querySelector(BUTTON_OR_LINK)));
  const spans = filled.length > Math.max(1, width / 2) && filled.length >= width - MOST_BESIDE;
  return spans && new Set(filled).size === 1 ? filled[0] : undefined;
}

export function bannerColumn(row: Element, cell: Element): PageColumn {
  const look = `${signatureOf(row)} ${signatureOf(cell)} ${isBold(cell)}`;
  const isHeader = cell.matches("th, [role=rowheader], [role=columnheader]");
  return { key: `banner ${look}`, name: "", banner: isHeader ? "heading" : "text" };
}

/** Whether the banner holds the table's pager or its count, and no data. */
export function isPager(cell: Element): boolean {
  const rest = seenText(cell, `${BUTTON_OR_LINK}, select`).replace(/\s+/g, " ");
  const isCount =
    rest.length < LONGEST_COUNT &&
    /^(\p{L}+ ){0,2}\(?\d/u.test(rest) &&
    !!(rangeIn(rest) ?? pageIn(rest) ?? totalIn(rest));
  const turners = outermost(cell, BUTTON_OR_LINK).filter((control) => labelsOf(control).some(turnsPage));
  const words = rest.match(/\p{L}+/gu)?.length ?? 0;
  if (isCount) return !/[.:;] \p{L}/u.test(rest) || turners.length > 0;
  // One link with a number, beside words, may be a note that names an order.
  return turners.length > 1
    ? words < 6
    : (turners.length > 0 || !!cell.querySelector("select")) && words < 2 && !/\d{3}/.test(seenText(cell));
}

function turnsPage(label: string): boolean {
  const words = wordsOf(label);
  if (/^\d+$/.test(label) || ARROW.test(label) || BACK_ARROW.test(label) || /^(»|>>)$/.test(label)) return true;
  return isNextLabel(words) || isPreviousLabel(words) || isMoreLabel(words);
}
