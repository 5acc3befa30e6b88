// Writes a locator that follows its record's key, without the words that were the first record's own.

import { neighboursOf } from "../../base/record-keys.ts";
import { hasWords, keyOf, wholeWords } from "../../base/text.ts";
import { isCommand } from "../../lexicon/topics/commands.ts";
import type { RecordText } from "../../schema/recording.ts";
import type { Locator } from "../../schema/routine.ts";
import { type Match, matchesIn, matchOf, namedIn } from "./keys.ts";
import type { Parameters } from "./parameters.ts";
import { isBare, isCell, isInGrid, showsOldValue, type Use } from "./use.ts";

/** Words of the control itself, or of its row. */
export type Candidate = RecordText & { isOwn?: boolean };

export function keyedBy(match: Match<Candidate>, use: Use, parameters: Parameters): Locator {
  const { cell, value, between } = match;
  const { element, surroundings } = use;
  value.isKey = true;
  if (cell.isOwn && !isCell(use)) return byName(match, use, parameters);
  const base = withoutOwnWords(use, cell.column);
  // A row may have a control of one name in several columns.
  const header = typeof surroundings.column === "string" && element.twinned ? surroundings.column : undefined;
  return {
    ...base,
    column: base.column ?? header,
    context: cell.place || !element.twinned ? undefined : base.context,
    within: `{${value.name}}`,
    ...(between && { partial: "within", between }),
    keyColumn: cell.column,
    keyPlace: cell.place,
    also: otherKeyOf(match, use, parameters),
  };
}

/** Where namesakes stand in the list, the task may tell them apart by a second column. */
function otherKeyOf({ cell }: Match, { element, entered }: Use, parameters: Parameters): Locator["also"] {
  const others = element.cells.filter(({ column, shared }) => cell.shared && !shared && column !== cell.column);
  const named = namedIn(others, parameters.task, entered).find(
    ({ isVerbatim, between, text }) => isVerbatim && !between && !entered.includes(text),
  );
  const { column } = named?.cell ?? {};
  return named && column !== undefined ? { key: `{${matchOf(named, parameters).value.name}}`, column } : undefined;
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
export function withoutOwnWords(use: Use, keyColumn?: RecordText["column"]): Locator {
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

export function namelessOf({ role, inDialog, frame, focused }: Locator): Locator {
  return { role, name: "", inDialog, frame, focused };
}
