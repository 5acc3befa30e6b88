// Keeps, of the controls that match a locator, those that belong to its record.
import { holdsKey, isNamesake } from "../../src/base/record-keys.ts";
import { keyOf } from "../../src/base/text.ts";
import { isCommand } from "../../src/lexicon/topics/commands.ts";
import type { BoundLocator } from "../../src/protocol/targets.ts";
import { NAME_LIMIT, nameOf } from "../controls/names.ts";
import { BUTTON } from "../controls/selectors.ts";
import { clip, nodesIn, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { best } from "./candidates.ts";
import { cellAt, cellsIn, columnOf, isSameColumn, ROW, rowAround, textsOfCell } from "./grid.ts";
import { PHRASE_LIMIT, phrasesIn, tagOf, textsIn } from "./phrases.ts";
import { cardAround, groupAround, headingAbove, itemAround, unitsOf } from "./rows.ts";

export function ofRecord(elements: Element[], target: BoundLocator): Element[] {
  const { searched } = target;
  const placed = withKey(inColumn(elements, target), target).filter((element) => hasOtherKey(element, target));
  // Several results stay several: dropping the namesakes must not make a guess of the one that is left.
  const real = searched ? placed.filter((element) => !isNamesake(recordTexts(element), searched)) : placed;
  return real.length && target.result !== undefined ? placed : real;
}

function inColumn(elements: Element[], { column }: BoundLocator): Element[] {
  return column === undefined ? elements : elements.filter((element) => isSameColumn(columnOf(element), column));
}

function withKey(elements: Element[], target: BoundLocator): Element[] {
  const { within, partial, between } = target;
  if (within === undefined) return elements;
  const key = clip(within, PHRASE_LIMIT);
  const units = unitsOf(elements);
  const texts = new Map([...units].map(([element, unit]) => [element, keyTexts(element, unit, units.size, target)]));
  const has = (test: (text: string) => boolean) => (element: Element) => !!texts.get(element)?.some(test);
  return best(
    key ? elements : [],
    has((text) => text === key),
    has((text) => keyOf(text) === keyOf(key)),
    has((text) => partial === "within" && holdsKey(text, key, between)),
  );
}

function hasOtherKey(element: Element, { also }: BoundLocator): boolean {
  const row = also && rowAround(element);
  const cell = row && cellAt(row, also.column);
  return !also || (!!cell && textsOfCell(cell).map(keyOf).includes(keyOf(also.key)));
}

/** The texts that stand where the element's record shows its key. */
function keyTexts(element: Element, unit: Element, count: number, target: BoundLocator): string[] {
  const { keyColumn, keyPlace } = target;
  if (keyColumn !== undefined) {
    const row = rowAround(element);
    const cell = row && cellAt(row, keyColumn);
    return cell ? textsOfCell(cell) : [];
  }
  if (keyPlace) {
    const chain = ancestry(element);
    const box = count === 1 || keyPlace.up <= chain.indexOf(unit) ? chain[keyPlace.up] : undefined;
    const phrases = box ? phrasesIn(box) : [];
    return phrases.filter((phrase) => tagOf(phrase) === keyPlace.tag).map(({ text }) => text);
  }
  return looseTexts(element, count === 1 && !unit.matches(ROW) ? groupAround(element, unit) : unit, target);
}

/** For a locator that does not say where its key stands, any words of the unit may be it. */
function looseTexts(element: Element, unit: Element, { keyed }: BoundLocator): string[] {
  const cells = unit.matches(ROW) ? cellsIn(unit).map(({ cell }) => textOf(cell, NAME_LIMIT, BUTTON)) : [];
  const phrases = phrasesIn(unit).filter(({ holder }) => !element.contains(holder));
  // Fixed words may be a single run of text. A row's key may not, since a search marks it within a longer one.
  const runs = keyed !== undefined ? [] : nodesIn(unit).map((node) => clip(node.nodeValue ?? "", NAME_LIMIT));
  return [...cells, ...phrases.map(({ text }) => text), ...runs, headingAbove(unit)];
}

function recordTexts(element: Element): string[] {
  const own = element.matches(BUTTON) || isCommand(nameOf(element)) ? undefined : element;
  const box = itemAround(element) ?? (own?.textContent?.trim() ? own : cardAround(element)) ?? element;
  return textsIn(box).filter((text) => !isCommand(text));
}
