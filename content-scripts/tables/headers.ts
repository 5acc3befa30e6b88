// Which rows of a table are its heading, and what they call its columns.
import { isActionsHeader } from "../../src/lexicon/topics/table-words.ts";
import { distinctHeaders } from "../../src/sheets/headers.ts";
import { ancestry } from "../dom/tree.ts";
import { FIELD, labelIn, markedText, seenText, TICK_BOX } from "./cell-text.ts";
import { CELL, isBold, outermost, ROW, TABLE } from "./elements.ts";
import { isHeading, joinRows, layOut, type RowElements } from "./layout.ts";
import type { PageColumn } from "./page-table.ts";

const MOST_HEADER_ROWS = 5;
const HEADER_CLIMB = 3;
/** The signs of sorting and of a column's menu, with the place in the order of sorting that may follow them. */
const SORTING = /[▲▼△▽▴▾▵▿↑↓⇅↕⬆⬇⇧⇩⋮\p{Co}]\ufe0f?(\s*\d$)?/gu;

export function headingOf(lines: RowElements[]): RowElements[] {
  const count = lines.slice(0, MOST_HEADER_ROWS + 1).findIndex(([row]) => !isHeading(row));
  const heading = lines.slice(0, count < 0 ? MOST_HEADER_ROWS : count);
  // Under a thead, or under a row of several headers, one header alone names a group of rows.
  const group = heading.findIndex(
    ([row], at) =>
      at > 0 &&
      row.parentElement?.localName !== "thead" &&
      (heading[0]?.[0].parentElement?.localName === "thead" || outermost(row, CELL).length === 1),
  );
  return group < 0 ? heading : heading.slice(0, group);
}

/** A header that stays put while the rows scroll is often a table of its own. */
export function headingBefore(root: Element, [first]: RowElements[]): RowElements[] {
  for (const ancestor of ancestry(root).slice(1, HEADER_CLIMB + 1)) {
    const tables = outermost(ancestor, TABLE);
    const before = tables[tables.indexOf(root) - 1];
    if (!before) continue;
    const lines = joinRows(outermost(before, ROW));
    if (!first || !lines.every(([row]) => isHeading(row))) return [];
    return widthOf(layOut(lines)) >= widthOf(layOut([first])) ? lines : [];
  }
  return [];
}

/** Many older pages make their headers of ordinary cells in bold. A bold row with a figure in it is a record. */
export function boldHeadingOf([first, second]: RowElements[]): RowElements[] {
  const filled = (line?: RowElements): Element[] =>
    line ? outermost(line[0], CELL).filter((cell) => cell.textContent.trim()) : [];
  const cells = filled(first);
  const areNames = cells.length > 1 && cells.every((cell) => isBold(cell) && !/\d/.test(cell.textContent));
  return first && areNames && !filled(second).every(isBold) ? [first] : [];
}

/** Stacked headers are joined, as in "2024 / Q1". A column without a name has an empty one. */
export function headersOf(heading: RowElements[]): Pick<PageColumn, "name" | "heading">[] {
  return stacksOf(heading).map(headerOf);
}

export function headerOf(stack: Element[]): Pick<PageColumn, "name" | "heading"> {
  // What a column's filter is set to is no part of its name.
  const seen = joined(stack.map((cell) => seenText(cell, FIELD).replace(SORTING, "")));
  const name = seen || joined(stack.map(unseenNameOf));
  const hasBox = stack.some((cell) => cell.querySelector(TICK_BOX));
  if (isActionsHeader(name)) return { name, heading: "actions" };
  return { name, heading: seen ? "words" : hasBox ? "checkbox" : "blank" };
}

export function markedHeadersOf(heading: RowElements[], width: number): string[] {
  const stacks = stacksOf(heading);
  const nameOf = (cell: Element): string => markedText(cell, FIELD) || labelIn(cell);
  return distinctHeaders(Array.from({ length: width }, (_, at) => joined(stacks[at]?.map(nameOf) ?? [])));
}

function unseenNameOf(cell: Element): string {
  const name = labelIn(cell) || markedText(cell, FIELD).split("\n")[0] || cell.getAttribute("aria-label");
  return (name || cell.getAttribute("title") || "").replace(SORTING, "");
}

function stacksOf(heading: RowElements[]): Element[][] {
  const grid = layOut(heading);
  return Array.from({ length: widthOf(grid) }, (_, column) => grid.flatMap((row) => row[column] ?? []));
}

const widthOf = (grid: unknown[][]): number => Math.max(0, ...grid.map(({ length }) => length));

function joined(names: string[]): string {
  return [...new Set(names.map((name) => name.replace(/\s*\n\s*/g, " ").trim()))].filter(Boolean).join(" / ");
}
