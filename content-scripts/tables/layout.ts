import { CELL, countIn, outermost } from "./elements.ts";

const MOST_COLUMNS = 1000;

/** A row's elements. A grid with pinned columns has one in each of its panes. */
export type RowElements = [Element, ...Element[]];

/** Each line's cells by column. A merged cell stands in every place that it covers. */
export function layOut(lines: RowElements[]): (Element | undefined)[][] {
  const grid = lines.map((): (Element | undefined)[] => []);
  lines.forEach((line, row) => {
    const places = grid[row] as (Element | undefined)[];
    let column = 0;
    for (const cell of line.flatMap((element) => outermost(element, CELL))) {
      while (places[column]) column++;
      // Most cells have no attribute, and one question to the page is cheaper than six.
      if (column < MOST_COLUMNS && !cell.hasAttributes()) {
        places[column++] = cell;
        continue;
      }
      column = (countIn(cell, "aria-colindex") ?? column + 1) - 1;
      const end = Math.min(column + (countIn(cell, "colspan") ?? countIn(cell, "aria-colspan") ?? 1), MOST_COLUMNS);
      const span = countIn(cell, "rowspan") ?? countIn(cell, "aria-rowspan") ?? 1;
      const depth = cell.getAttribute("rowspan") === "0" ? Infinity : span;
      for (let down = row; down < row + depth && down < lines.length; down++) {
        // A merged cell ends with its section.
        if (line[0].localName === "tr" && lines[down]?.[0].parentNode !== line[0].parentNode) break;
        for (let across = column; across < end; across++) (grid[down] as Element[])[across] ??= cell;
      }
      column = end;
    }
  });
  return grid;
}

/** Joins the elements that have one row number, and puts numbered rows in order. */
export function joinRows(rows: Element[]): RowElements[] {
  const numbers = rows.map((row) => countIn(row, "aria-rowindex"));
  const joined = new Map<number | Element, RowElements>();
  rows.forEach((row, at) => {
    const twin = joined.get(numbers[at] ?? row);
    if (twin && twin[0].parentNode !== row.parentNode && isHeading(twin[0]) === isHeading(row)) twin.push(row);
    else joined.set(twin ? row : (numbers[at] ?? row), [row]);
  });
  const lines = [...joined];
  if (lines.every(([key]) => typeof key === "number")) lines.sort(([a], [b]) => Number(a) - Number(b));
  return lines.map(([, line]) => line);
}

/** A row of column headers, perhaps with an empty corner. */
export function isHeading(row: Element): boolean {
  if (row.parentElement?.localName === "thead") return true;
  const cells = outermost(row, CELL);
  const headers = cells.filter((cell) => cell.matches("th:not([scope^=row], [role=rowheader]), [role=columnheader]"));
  return headers.length > 0 && cells.every((cell) => headers.includes(cell) || !cell.textContent.trim());
}
