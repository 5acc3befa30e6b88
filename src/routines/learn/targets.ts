// Decides which record a control of the first run belonged to, and so what its locator follows.

import { isCode, isPassing } from "../../base/record-keys.ts";
import { hasWords, keyOf } from "../../base/text.ts";
import { isCommand } from "../../lexicon/topics/commands.ts";
import type { RecordText } from "../../schema/recording.ts";
import type { Locator } from "../../schema/routine.ts";
import { type Candidate, keyedBy, namelessOf, withoutOwnWords } from "./keyed-targets.ts";
import { matchesIn, matchOf, type Named, namedIn, steadiestOf } from "./keys.ts";
import { pickFromMenu } from "./menus.ts";
import type { Parameters } from "./parameters.ts";
import { isCell, isInGrid, isInRecordGrid, isTyped, showsOldValue, type Use } from "./use.ts";

const NAME_HEADER = /name|title|subject|customer|naam|nome/i;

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
      // The rows of a form name its fields, and a task names those too.
      const isCard = cell.column === undefined && peers.length > 1 && inItem && isVerbatim;
      if (isTyped(use)) return isInRecordGrid(use) || isCode(text) || isCard;
      if (!own.includes(cell))
        return !near.includes(cell) || isSure || (isVerbatim && peers.length > 0 && !inNavigation);
      if (isCommand(cell.text) && (element.target.role === "button" || !peers.length)) return false;
      const isListed = peers.length > 0 && !inNavigation && !element.takes && element.target.role !== "button";
      return (
        (isSure && (!element.takes || isInGrid(use))) || (isInGrid(use) && !element.twinned) || (isVerbatim && isListed)
      );
    },
  );
  // A name that several records have is still the key, where the task tells them apart by something else.
  const isKey = ({ cell, isVerbatim }: Named): boolean =>
    !cell.shared || (isVerbatim && NAME_HEADER.test(`${cell.column}`));
  const keys = named.filter(isKey);
  const first = (keys[0]?.isSure ? keys[0] : keys.find(({ cell }) => cell.shared)) ?? keys[0] ?? named[0];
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
  const cell = own ?? (isInRecordGrid(use) || isCard ? steadiestOf(rowTexts(use)) : undefined);
  // The lines of an order are numbered, and are no records to choose from.
  if (!cell || (isTyped(use) && isPassing(cell.text))) return undefined;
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
  const isEditor = guessed && isInRecordGrid(use) && peers.length === 0 && use.previous?.step.do === "click";
  if (isEditor) return { ...namelessOf(target), path, column };
  const isKnownWithout = peers.length === 0 || (!!target.label && use.step?.do === "click");
  if (path && showsOldValue(use) && isKnownWithout) return { ...target, name: "", path, hint: undefined };
  return twinned ? { ...target, path } : target;
}

function ownTexts(use: Use): Candidate[] {
  const { element, surroundings, step } = use;
  if (isTyped(use) || step?.do === "choose") return [];
  const { column, phrases, guessed } = surroundings;
  const { name } = element.target;
  // A name runs a control's phrases together, and may break a word where a search has marked it.
  const isLabelled = "labelled" in element && element.labelled;
  const ofControl = isLabelled || !phrases.length ? [name, ...phrases] : phrases;
  const ofBox = !guessed && element.cells.length > 0 ? [name] : [];
  const texts = element.takes ? ofBox : ofControl;
  // A row's cells are described as such.
  const isRow = column === undefined && element.cells.some((cell) => cell.column !== undefined);
  return isRow ? [] : [...new Set(texts)].filter(Boolean).map((text) => ({ text, column, isOwn: true }));
}

/** A cell's own words come last, unless they are a code. */
function rowTexts(use: Use): Candidate[] {
  const own = isCell(use) && !showsOldValue(use) ? ownTexts(use) : [];
  return [...own.filter(({ text }) => isCode(text)), ...use.element.cells, ...own];
}

/** A line such as "Results for INV-7" repeats the search whatever was found. */
const isEcho = ({ text }: RecordText): boolean => /\b(results?|search\w*|found|match\w*|filter\w*)\b/i.test(text);
