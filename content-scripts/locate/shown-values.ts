// All that a document shows, each value with the caption, the column or the line by which a routine can find it again.

import { nameFor, placeOfText } from "../../src/places/describe.ts";
import type { Cell, PlacedValue, ShownValue, ShownValues } from "../../src/schema/place.ts";
import { statedLabelOf } from "../controls/field-names.ts";
import { pairsIn } from "./captioned.ts";
import { cellsIn, isHeaded, ROW } from "./grid.ts";
import { boxesAround, oneLine, readBoxes, type TextBox, tidy } from "./text-boxes.ts";

const LONGEST_VALUE = 5000;
const LONGEST_WORDS = 200;
const MOST_CELLS = 30;
const POINTING_MS = 3000;
const DATA_CELL = "td, [role=cell], [role=gridcell]";
const HEADING = "h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]";

interface Found extends Omit<ShownValue, "row"> {
  boxes: TextBox[];
  cells?: Cell[];
}

export function shownValues({ withinMs }: { withinMs: number }): ShownValues {
  const root = readBoxes(withinMs);
  return indexed(root ? valuesIn(root) : []);
}

/** The place of the value that an element shows, or of `text` within it, with a name for its column. */
export function placeOf(element: Element, text?: string): (PlacedValue & { name?: string }) | undefined {
  const root = readBoxes(POINTING_MS);
  const found = root ? valuesIn(root) : [];
  const page = indexed(found);
  const holds = (box: TextBox): boolean => !!(box.element ?? box.parent?.element)?.contains(element);
  const among = page.values.filter((_, at) => found[at]?.boxes.some(holds));
  const own = root && innermost(root, element);
  const placed = placeOfText(text ?? own?.text ?? "", page, { among });
  return placed && { ...placed, name: nameFor(placed.place) };
}

function innermost(box: TextBox, element: Element): TextBox {
  const inner = box.parts.find((part) => part.element?.contains(element));
  return inner ? innermost(inner, element) : box;
}

function indexed(found: Found[]): ShownValues {
  const rows = new Map<Cell[], number>();
  const values = found.map(({ boxes: _boxes, cells, ...shown }) => {
    if (cells && !rows.has(cells)) rows.set(cells, rows.size);
    return { ...shown, row: cells && rows.get(cells) };
  });
  return { url: location.href, values, rows: [...rows.keys()] };
}

function valuesIn(root: TextBox): Found[] {
  const found: Found[] = [];
  const paired = new Set<TextBox>();
  const boxes = new Map<Element, TextBox>();
  let heading: string | undefined;
  function visit(box: TextBox): void {
    const context = heading;
    const add = (each: Found): unknown => each.text.length <= LONGEST_VALUE && found.push({ ...each, context });
    if (box.element) boxes.set(box.element, box);
    for (const part of box.parts) if (part.element) visit(part);
    if (box.element?.matches(HEADING)) heading = oneLine(box.text).slice(0, LONGEST_WORDS);
    const row = box.element?.matches(ROW) ? box.element : undefined;
    // The cells of such a row are no captions for each other, and neither are those of the header.
    if (row && (isHeaded(row) || row.parentElement?.matches("thead"))) {
      if (isHeaded(row) && row.querySelector(DATA_CELL)) cellsOf(box, boxes).forEach(add);
      return;
    }
    for (const { value, ...pair } of pairsIn(box, paired))
      add({ in: "caption", ...pair, boxes: value, field: value.some(holdsField) || undefined });
    const label = box.isField && statedLabelOf(box.element as Element);
    if (label) add({ in: "caption", caption: label, text: tidy(box.text), boxes: [box], field: true });
    if (box.isBlock) for (const text of linesOf(box)) add({ in: "text", text, boxes: [box] });
    const hint = box.parts.some(({ element, text }) => !element && text.trim()) && hintOf(box);
    if (hint) add({ in: "text", hint, text: tidy(box.text), boxes: [box] });
  }
  visit(root);
  addCards(found.filter(({ in: kind, hint }) => kind === "caption" || hint));
  return found;
}

const holdsField = (box: TextBox): boolean => !!box.isField || box.parts.some(holdsField);

/** A block's own lines, without those of the blocks inside it, and without what was typed into its fields. */
function linesOf(block: TextBox): string[] {
  const own = (box: TextBox): string =>
    box.isBlock || box.isField ? "\n" : box.element ? box.parts.map(own).join("") : box.text;
  return tidy(block.parts.map(own).join("")).split("\n").filter(Boolean);
}

/** Its tag, after the nearest name that a developer gave it or a box around it. Names with digits differ by record. */
function hintOf(box: TextBox): string | undefined {
  for (const { element } of boxesAround(box).slice(0, 3)) {
    const names = ["itemprop", "data-testid", "id", "class"].map((name) => element?.getAttribute(name) ?? "");
    const name = names.flatMap((each) => each.split(/\s+/)).find((each) => /^\D{2,60}$/.test(each));
    if (name) return `${name} ${box.element?.localName}`;
  }
  return box.element?.matches(HEADING) ? box.element.localName : undefined;
}

/** The cells of a row that holds a record under headers. */
function cellsOf(row: TextBox, boxes: Map<Element, TextBox>): Found[] {
  const named = cellsIn(row.element as Element).flatMap(({ cell, column }) => {
    const box = boxes.get(cell);
    return box ? { box, header: typeof column === "string" ? column : undefined } : [];
  });
  const cells = named.map(({ box, header }) => ({ text: oneLine(box.text), header })).filter(isShort);
  return named.flatMap(({ box, header }) =>
    header ? { in: "cell" as const, column: header, text: tidy(box.text), boxes: [box], cells } : [],
  );
}

const isShort = ({ text }: Cell): boolean => text.length > 0 && text.length <= LONGEST_WORDS;

/** Gives values that have twins the words of their card: the largest box around each that holds no twin. */
function addCards(found: Found[]): void {
  const cards = new Map<TextBox, Cell[]>();
  for (const twins of Map.groupBy(found, ({ caption, hint }) => `${caption}|${hint}`).values()) {
    const chains = twins.map(({ boxes }) => boxesAround(boxes[0]));
    const holding = new Map<TextBox, number>();
    for (const box of chains.flat()) holding.set(box, (holding.get(box) ?? 0) + 1);
    for (const [at, twin] of twins.entries()) {
      const card =
        twins.length > 1
          ? chains[at]?.findLast((box) => holding.get(box) === 1)
          : chains[at]?.find(({ element }) => element?.matches("li, article, [role=listitem]"));
      if (card && !cards.has(card)) cards.set(card, piecesOf(card).filter(isShort).slice(0, MOST_CELLS));
      twin.cells = card && cards.get(card);
    }
  }
}

const piecesOf = (box: TextBox): Cell[] => (box.element ? box.parts.flatMap(piecesOf) : [{ text: oneLine(box.text) }]);
