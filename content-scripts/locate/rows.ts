// The row, card or group that tells a control from its twins: the other controls with the same name.
import type { ControlSnapshot } from "../../src/schema/recording.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { BUTTON } from "../controls/selectors.ts";
import { clip, nodesIn, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";

const TABLE_ROW = "tr, [role=row]";
const UNIT = `${TABLE_ROW}, li, [role=listitem], article, fieldset, section, form, dialog, [role=dialog], [role=group]`;
const HEADING = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
const HEADER = "thead :is(th, td), tr:first-child:not(:has(td)) > th, [role=columnheader]";
const MOST_LEVELS = 8;
const MOST_CELLS = 20;

/** Maps each control to the largest box around it that holds none of the others. */
export function unitsOf(controls: Element[]): Map<Element, Element> {
  const chains = controls.map((control) => ancestry(control));
  const holding = new Map<Element, number>();
  for (const box of chains.flat()) holding.set(box, (holding.get(box) ?? 0) + 1);
  const pairs = chains.map((chain): [Element, Element] => {
    const own = chain.slice(0, MOST_LEVELS).filter((box) => holding.get(box) === 1 && !box.matches("main, body, html"));
    const bounded = own.find((box) => box.matches(TABLE_ROW));
    // A control on its own has no twin to mark where its unit ends.
    const lone =
      controls.length === 1 ? own.slice(1).find((box) => box.matches(UNIT) && wordsIn(box).length > 1) : null;
    const unit = bounded && (controls.length === 1 || headersOf(bounded).length) ? bounded : lone;
    return [chain[0] as Element, unit ?? own.at(-1) ?? (chain[0] as Element)];
  });
  return new Map(pairs);
}

export function cellsOf(control: Element, unit: Element): ControlSnapshot["cells"] {
  const headers = unit.matches(TABLE_ROW) ? headersOf(unit) : [];
  const columns = [...(unit.matches(TABLE_ROW) ? unit.children : [])].flatMap((cell, index) => {
    const header = headers[index] && textOf(headers[index], NAME_LIMIT);
    const texts = cell.contains(control) ? [""] : [textOf(cell, NAME_LIMIT, BUTTON), ...wordsIn(cell)];
    return texts.map((text) => ({ text, header: header || undefined }));
  });
  const others = wordsIn(unit, control).map((text) => ({ text }));
  const cells = [...columns, ...others, { text: headingAbove(unit) }];
  const distinct = cells.filter(({ text }, index) => text && cells.findIndex((cell) => cell.text === text) === index);
  return distinct.slice(0, MOST_CELLS);
}

/** The header of the column that the control is in. */
export function columnOf(control: Element): string | undefined {
  const row = control.closest(TABLE_ROW);
  const header = row && headersOf(row)[[...row.children].findIndex((cell) => cell.contains(control))];
  return (header && textOf(header, NAME_LIMIT)) || undefined;
}

/** The nearest heading before the element, also where no box holds the two together. */
export function headingAbove(element: Element): string {
  for (const level of ancestry(element).slice(0, MOST_LEVELS)) {
    let steps = 0;
    for (let node = level.previousElementSibling; node && steps++ < 40; node = node.previousElementSibling) {
      if (node.matches(HEADING) && node.checkVisibility()) return textOf(node, NAME_LIMIT);
    }
  }
  return "";
}

/** Kept until the running script ends, since finding that a long table has no headers means reading all of it. */
const knownHeaders = new Map<Element, Element[]>();

function headersOf(row: Element): Element[] {
  const table = row.closest("table, [role=table], [role=grid], [role=treegrid]");
  if (!table) return [];
  if (!knownHeaders.size) queueMicrotask(() => knownHeaders.clear());
  const headers = knownHeaders.get(table) ?? [...(table.querySelector(HEADER)?.parentElement?.children ?? [])];
  knownHeaders.set(table, headers);
  return headers;
}

function wordsIn(box: Element, except?: Element): string[] {
  const texts = nodesIn(box, `${BUTTON}, select, textarea, svg`).nodes.filter((node) => node instanceof Text);
  return texts.flatMap((node) => (except?.contains(node) ? [] : clip(node.data, NAME_LIMIT) || []));
}
