// The row, card or group around a control, and the words there by which its record is known.
import type { RecordText } from "../../src/schema/recording.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { BUTTON, CONTROL } from "../controls/selectors.ts";
import { textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { cellsIn, isHeaded, ROW, rowAround, textsOfCell } from "./grid.ts";
import { type Phrase, phrasesIn, tagOf, textsIn } from "./phrases.ts";

const ITEM = `${ROW}, li, dt, article, [role=listitem], [role=article], [role=treeitem], [role=option]`;
const GROUP = `${ITEM}, fieldset, section, form, dialog, [role=dialog], [role=group]`;
const HEADING = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
const MOST_LEVELS = 8;
const MOST_TEXTS = 20;
/** A box with more elements than this is a part of the page, and no card. */
const LARGEST_CARD = 150;

/** Maps each control to the largest box around it that holds none of the others. */
export function unitsOf(controls: Element[]): Map<Element, Element> {
  const chains = controls.map((control) => ancestry(control));
  const holding = new Map<Element, number>();
  for (const box of chains.flat()) holding.set(box, (holding.get(box) ?? 0) + 1);
  const pairs = chains.map((chain): [Element, Element] => {
    const own = chain.slice(0, MOST_LEVELS).filter((box) => holding.get(box) === 1 && !box.matches("main, body, html"));
    const row = own.find((box) => box.matches(ROW));
    const unit = row && (controls.length === 1 || isHeaded(row)) ? row : undefined;
    return [chain[0] as Element, unit ?? own.at(-1) ?? (chain[0] as Element)];
  });
  return new Map(pairs);
}

/** The nearest row or list item that says more than its controls do. A bar of buttons may be a list too. */
export function itemAround(control: Element): Element | undefined {
  const items = ancestry(control)
    .slice(0, MOST_LEVELS)
    .filter((box) => box.matches(ITEM) && (!box.matches(ROW) || box === rowAround(control)));
  return items.find((item) => item.matches(ROW) || hasProse(item)) ?? items.at(-1);
}

/** A control on its own has no twin to mark where its record ends. A group that has words must do, or a repeated box. */
export function groupAround(control: Element, unit: Element): Element {
  const chain = ancestry(control);
  const boxes = chain.slice(1, chain.indexOf(unit) + 1);
  const group = boxes.find((box) => box.matches(GROUP) && hasProse(box)) ?? unit;
  const isRepeated = (box: Element): boolean =>
    [box.previousElementSibling, box.nextElementSibling].some(
      (other) => other?.localName === box.localName && other.classList[0] === box.classList[0] && hasProse(other),
    );
  return (
    boxes
      .slice(0, boxes.indexOf(group))
      .findLast((box) => isRepeated(box) && textsIn(box).length > 1 && hasProse(box) && box.childElementCount > 1) ??
    group
  );
}

/** The smallest box around the control that has other words. */
export function cardAround(control: Element): Element | undefined {
  return ancestry(control).slice(1, MOST_LEVELS).filter(isCardSized).find(hasProse);
}

const hasProse = (box: Element): boolean => phrasesIn(box).some(({ holder }) => !holder.closest(BUTTON));

const isCardSized = (box: Element): boolean =>
  !box.matches("main, body, html") && box.getElementsByTagName("*").length <= LARGEST_CARD;

/** The words of the control's record, each with its place, the nearest first. `unit` holds none of its twins. */
export function recordTextsOf(control: Element, unit: Element, isAlone: boolean): RecordText[] {
  const row = rowAround(control);
  const isOwnRow = !!row && (isHeaded(row) || ancestry(row).includes(unit));
  const texts = isOwnRow ? rowTextsOf(control, row) : [];
  if (!isOwnRow || !isHeaded(row)) texts.push(...cardTextsOf(control, unit, isAlone));
  if (!isAlone && !isOwnRow) texts.push({ text: headingAbove(unit) });
  const distinct = texts.filter(({ text }, index) => text && texts.findIndex((each) => each.text === text) === index);
  return distinct.slice(0, MOST_TEXTS);
}

function rowTextsOf(control: Element, row: Element): RecordText[] {
  const own = control === row ? [] : [...textsIn(control), (control as HTMLInputElement).value];
  return cellsIn(row).flatMap(({ cell, column }) => {
    const texts = textsOfCell(cell).filter((text) => !(cell.contains(control) && own.includes(text)));
    return column ? texts.map((text) => ({ text, column })) : [];
  });
}

function cardTextsOf(control: Element, unit: Element, isAlone: boolean): RecordText[] {
  const chain = ancestry(control);
  const boxes = chain.slice(0, chain.indexOf(unit) + 1);
  const item = isAlone ? itemAround(control) : undefined;
  const box = isAlone ? (item && boxes.includes(item) && hasProse(item) ? item : boxes.findLast(isCardSized)) : unit;
  const isOther = ({ holder }: Phrase): boolean => !control.contains(holder) && !holder.closest(BUTTON);
  const levelOf = ({ holder }: Phrase): number => {
    const level = boxes.findIndex((each) => each.contains(holder));
    return level < 0 ? boxes.length - 1 : level;
  };
  const phrases = (box && box !== control ? phrasesIn(box) : [])
    .filter(isOther)
    .map((phrase) => ({ ...phrase, up: levelOf(phrase) }));
  if (isAlone) phrases.sort((a, b) => a.up - b.up);
  return phrases
    .slice(0, MOST_TEXTS)
    .map((phrase) => ({ text: phrase.text, place: { up: phrase.up, tag: tagOf(phrase) } }));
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

/** The part of a cell that shows its words. A click there reaches a handler on that part as well as one on the cell. */
export function faceOf(cell: Element): Element {
  const [only, other] = [...cell.children].filter((child) => child.textContent?.trim());
  const holdsAll = only && !other && only.textContent?.trim() === cell.textContent?.trim();
  return holdsAll && !only.matches(CONTROL) && only.checkVisibility() ? faceOf(only) : cell;
}
