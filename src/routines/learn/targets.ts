// Makes a locator of a control that the first run used: by its record's key, and without what is that record's own.

import { isCode, neighboursOf } from "../../base/record-keys.ts";
import { hasWords, keyOf, wholeWords } from "../../base/text.ts";
import { isCommand, isValueHeader } from "../../lexicon/topics/commands.ts";
import type { RecordText } from "../../schema/recording.ts";
import type { Locator } from "../../schema/routine.ts";
import { type Match, matchesIn, matchOf, namedIn, steadiestOf } from "./keys.ts";
import { pickFromMenu } from "./menus.ts";
import type { Parameters } from "./parameters.ts";
import { isBare, isCell, isInGrid, showsOldValue, type Use } from "./use.ts";

/** Words of the control itself, or of its row. */
type Candidate = RecordText & { isOwn?: boolean };

export function locatorFor(use: Use, parameters: Parameters): Locator {
  const { target } = use.element;
  const locator =
    byKnownValue(use, parameters) ??
    pickFromMenu(use, parameters) ??
    byTask(use, parameters) ??
    asResult(use) ??
    byChoice(use, parameters) ??
    asFixed(use);
  // The heading above it may be the first record's title.
  const isRecords = parameters.known.some(({ text }) => hasWords(target.context ?? "", text));
  return isRecords ? { ...locator, context: undefined } : locator;
}

/** Its record shows a value that was entered or read earlier. */
function byKnownValue(use: Use, parameters: Parameters): Locator | undefined {
  const { element, surroundings, search } = use;
  const isFurniture = isCommand(element.target.name) || surroundings.inNavigation;
  const isLoneButton = element.target.role === "button" && !element.cells.length;
  const near = surroundings.near.filter(({ place }) => search || surroundings.inItem || /^h\d$/.test(place?.tag ?? ""));
  const matches = matchesIn([...ownTexts(use), ...element.cells, ...(isTyped(use) ? [] : near)], parameters.known);
  const match = matches.find(({ cell, value, between }) => {
    if (value.isKey) return !(near.includes(cell) && between && !surroundings.inItem && (!search || isEcho(cell)));
    // Any other value may stand there by chance, or in a preview of what was entered.
    if ("isOwn" in cell) return !(isFurniture && !element.cells.length) && !(isLoneButton && between);
    return !cell.shared && !near.includes(cell);
  });
  return match && keyedBy(match, use, parameters);
}

/** The task names its record. */
function byTask(use: Use, parameters: Parameters): Locator | undefined {
  const { element, surroundings, entered } = use;
  const { peers, inItem, inNavigation, near } = surroundings;
  const own = ownTexts(use);
  const row = [...element.cells, ...(inItem && !isTyped(use) ? near : [])];
  const named = namedIn(element.twinned ? [...row, ...own] : [...own, ...row], parameters.task, entered).filter(
    ({ cell, text, isSure, isVerbatim }) => {
      if (isTyped(use)) return isRecordGrid(use) || isCode(text) || (peers.length > 1 && inItem && isVerbatim);
      if (!own.includes(cell))
        return !near.includes(cell) || isSure || (isVerbatim && peers.length > 0 && !inNavigation);
      if (isCommand(cell.text) && (element.target.role === "button" || !peers.length)) return false;
      const isListed = peers.length > 0 && !inNavigation && !element.takes && element.target.role !== "button";
      return (
        (isSure && (!element.takes || isInGrid(use))) || (isInGrid(use) && !element.twinned) || (isVerbatim && isListed)
      );
    },
  );
  const first = named.find(({ cell }) => !cell.shared) ?? named[0];
  return first && keyedBy(matchOf(first, parameters), use, parameters);
}

/** It is the one result of a search, and does not repeat what was searched for. */
function asResult(use: Use): Locator | undefined {
  const { element, surroundings, search } = use;
  const { peers, alone, path, inNavigation, near, phrases } = surroundings;
  if (!search?.isSure || element.twinned || inNavigation || isTyped(use)) return undefined;
  const isOnly = peers.length === 0;
  // Its peers are other results, or it is one of the page's own controls.
  if (!isOnly && (alone || !element.cells.length)) return undefined;
  const texts = [element.target.name, ...phrases, ...[...element.cells, ...near].map(({ text }) => text)];
  const isFragment = texts.some((text) => keyOf(text).includes(keyOf(search.value.text)) && !isEcho({ text }));
  const base = withoutOwnWords(use);
  return {
    ...base,
    ...(base.name && { path }),
    context: undefined,
    result: `{${search.value.name}}`,
    partial: isFragment ? "result" : undefined,
  };
}

/** It was picked from among records by hand, or from several results. Nothing says by what, so its plainest key serves. */
function byChoice(use: Use, parameters: Parameters): Locator | undefined {
  const { element, surroundings, search, isUnexplained } = use;
  const { peers, numbered, inItem, inNavigation } = surroundings;
  if (!(isUnexplained || search?.isSure) || inNavigation) return undefined;
  const isData = !element.twinned && !element.takes && !isCell(use) && !isCommand(element.target.name);
  const own = isData && (numbered || isInGrid(use)) ? steadiestOf(ownTexts(use)) : undefined;
  const isCard = element.twinned && (inItem || peers.length > 1) && !isTyped(use);
  const cell = own ?? (isRecordGrid(use) || isCard ? steadiestOf(rowTexts(use)) : undefined);
  if (!cell) return undefined;
  return keyedBy(matchOf({ cell, text: cell.text, isSure: false, isVerbatim: false }, parameters), use, parameters);
}

/** It is the same control for every row. */
function asFixed(use: Use): Locator {
  const { element, surroundings } = use;
  const { target, twinned } = element;
  const { path, column, peers, guessed } = surroundings;
  const isGridCell = isCell(use) && isInGrid(use);
  const needsRow = twinned || isGridCell || target.role === "button";
  const cell = needsRow ? steadiestOf(isGridCell ? rowTexts(use) : element.cells) : undefined;
  if (isGridCell && cell) return { ...withoutOwnWords(use), within: cell.text, keyColumn: cell.column };
  if (cell) return { ...target, within: cell.text };
  // A field that opens in a cell would take its name from the cell before.
  const isEditor = guessed && isRecordGrid(use) && peers.length === 0 && use.previous?.step.do === "click";
  if (isEditor) return { ...namelessOf(target), path, column };
  const isKnownWithout = peers.length === 0 || (!!target.label && use.step?.do === "click");
  if (path && showsOldValue(use) && isKnownWithout) return { ...target, name: "", path, hint: undefined };
  return twinned ? { ...target, path } : target;
}

function keyedBy(match: Match<Candidate>, use: Use, parameters: Parameters): Locator {
  const { cell, value, between } = match;
  const { element, surroundings } = use;
  value.isKey = true;
  if (cell.isOwn && !isCell(use)) return byName(match, use, parameters);
  const { column } = surroundings;
  const base = withoutOwnWords(use, cell.column);
  // A column is part of a named control only where its row may have that control twice.
  const isNeeded = !base.name && (base.path || isCell(use));
  return {
    ...base,
    column: base.column ?? (isNeeded || (typeof column === "string" && element.twinned) ? column : undefined),
    context: cell.place || !element.twinned ? undefined : base.context,
    within: `{${value.name}}`,
    ...(between && { partial: "within", between }),
    keyColumn: cell.column,
    keyPlace: cell.place,
    also: otherKeyOf(match, use, parameters),
  };
}

/** Where namesakes stand in the list, the search or the task may have told them apart by a second column. */
function otherKeyOf({ cell }: Match, { element, entered }: Use, parameters: Parameters): Locator["also"] {
  const at = element.cells.indexOf(cell);
  const others = element.cells.filter(
    (other) => other.column && other.column !== cell.column && !other.shared === !!cell.shared,
  );
  const isEarlier = (other: RecordText): boolean =>
    at >= 0 && !isCode(cell.text) && /name|customer|title/i.test(`${other.column}`);
  const [named] = namedIn(
    others.filter((other) => cell.shared || isEarlier(other)),
    parameters.task,
    entered,
  );
  if (cell.column === undefined || !named?.isVerbatim || named.between || entered.includes(named.text))
    return undefined;
  return { key: `{${matchOf(named, parameters).value.name}}`, column: named.cell.column as string | number };
}

function byName({ cell, value, between }: Match<Candidate>, use: Use, parameters: Parameters): Locator {
  const { element, surroundings } = use;
  const { target } = element;
  const column = isInGrid(use) ? surroundings.column : undefined;
  const base = {
    ...target,
    label: undefined,
    context: undefined,
    column,
    path: element.takes ? undefined : surroundings.path,
  };
  const { template, rest } = templateOf(target.name, parameters);
  // "Delete {Invoice}" says what it does, and must not be taken for "Edit {Invoice}".
  const isWorded =
    !!element.takes || target.role === "button" || ("labelled" in element && element.labelled) || isCommand(rest);
  const isWhole = template.includes("{") && (isWorded || (!rest && !isBare(use)));
  if (isWhole) return { ...base, name: template };
  return { ...base, name: `{${value.name}}`, partial: "name", between: between ?? neighboursOf(cell.text, value.text) };
}

/** The text with each value's name in its place, and the words that are left. */
function templateOf(text: string, { known }: Parameters): { template: string; rest: string } {
  const values = matchesIn([{ text }], known).map(({ value }) => value);
  const whole = values.find((value) => keyOf(value.text) === keyOf(text));
  if (whole) return { template: `{${whole.name}}`, rest: "" };
  // Values are replaced by numbered markers first. Otherwise a parameter's name could be mistaken for another's value.
  const marked = values.reduce((left, value, at) => left.replace(wholeWords(value.text), `\0${at}\0`), text);
  const rest = marked.replace(/\0\d+\0/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return { template: marked.replace(/\0(\d+)\0/g, (_, at) => `{${values[at]?.name}}`), rest: rest.join(" ") };
}

/** The locator without the words that are the first record's own, such as its title or a cell's old value. */
function withoutOwnWords(use: Use, keyColumn?: RecordText["column"]): Locator {
  const { element, surroundings, stores } = use;
  const { target, twinned, takes } = element;
  const { path, alone, guessed, column, near } = surroundings;
  const layer = namelessOf(target);
  if (isCell(use) && (column ?? keyColumn) !== undefined)
    return { ...layer, role: "cell", column: column ?? keyColumn };
  const quotesRecord =
    !twinned &&
    [...element.cells, ...near].some(
      ({ text }) => text.length > 2 && text !== target.name && !isCommand(text) && hasWords(target.name, text),
    );
  const isGuess = !!takes && (guessed || !target.name) && (column !== undefined || takes === "checkbox");
  // A button's words stay: where "Lock" was, another record may have "Unlock".
  const isTitle = !takes && !twinned && !stores && !!target.name && target.role !== "button" && !isCommand(target.name);
  const isData = quotesRecord || isGuess || isTitle || showsOldValue(use);
  return path && alone && isData ? { ...layer, path, column } : target;
}

function namelessOf({ role, inDialog, frame, focused }: Locator): Locator {
  return { role, name: "", inDialog, frame, focused };
}

function ownTexts(use: Use): Candidate[] {
  const { element, surroundings, step } = use;
  if (isTyped(use) || step?.do === "choose") return [];
  const { column, phrases, guessed } = surroundings;
  const { name } = element.target;
  // A name runs a control's phrases together, and may break a word where a search has marked it.
  const isLabelled = element.takes ? !guessed && element.cells.length > 0 : "labelled" in element && element.labelled;
  const texts = element.takes
    ? isLabelled
      ? [name]
      : []
    : isLabelled || !phrases.length
      ? [name, ...phrases]
      : phrases;
  // A row's cells are described as such.
  const isRow = column === undefined && element.cells.some((cell) => cell.column !== undefined);
  return isRow ? [] : [...new Set(texts)].filter(Boolean).map((text) => ({ text, column, isOwn: true }));
}

/** In the order of their columns' importance: a cell's own words count only where the others say nothing. */
function rowTexts(use: Use): Candidate[] {
  const own = isCell(use) && !showsOldValue(use) ? ownTexts(use) : [];
  return [...own.filter(({ text }) => isCode(text)), ...use.element.cells, ...own];
}

const isTyped = ({ element: { takes } }: Use): boolean => !!takes && takes !== "checkbox";

const isRecordGrid = (use: Use): boolean => isInGrid(use) && !isValueHeader(`${use.surroundings.column}`);

/** A line such as "Results for INV-7" repeats the search whatever was found. */
const isEcho = ({ text }: RecordText): boolean => /\b(results?|search\w*|found|match\w*|filter\w*)\b/i.test(text);
