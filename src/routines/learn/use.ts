// A control as the first run used it: with the steps around it, which tell what kind of thing it was.

import { hasWords, keyOf } from "../../base/text.ts";
import { isCommand, isValueHeader, namesFields } from "../../lexicon/topics/commands.ts";
import type { ControlSnapshot, FieldChange, Surroundings } from "../../schema/recording.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { mapAddress } from "../addresses.ts";
import { saysSearch, searchBefore } from "../searches.ts";
import { type Draft, isEntryDraft } from "./draft.ts";
import type { KnownValue, Parameters } from "./parameters.ts";

export interface Use {
  element: ControlSnapshot | FieldChange;
  /** A run of the first release noted none, and then nothing is taken for granted. */
  surroundings: Omit<Surroundings, "path"> & { path?: string };
  step?: RoutineStep;
  previous?: Draft;
  next?: Draft;
  /** The step sends something off, or leads to another page. */
  stores: boolean;
  leaves: boolean;
  /** The search of which it is the first use. One that is not sure may be any short form that stores nothing. */
  search?: { value: KnownValue; isSure: boolean };
  /** No task says why it was this record, as in a recording. */
  isUnexplained: boolean;
  /** Every value that the run typed or chose. */
  entered: string[];
}

/** Further out than this, the words around a button may be those of the whole list. */
const NEAREST_LEVELS = 2;

const UNKNOWN: Use["surroundings"] = {
  phrases: [],
  near: [],
  peers: [],
  alone: false,
  numbered: false,
  inItem: false,
  inNavigation: false,
  inMenu: false,
  guessed: false,
};

export const storesAnything = (draft?: Draft): boolean => !!(draft?.writes?.length || draft?.interaction.consequence);

export function useOf(element: Use["element"], drafts: Draft[], parameters: Parameters): Use {
  const index = drafts.findIndex((draft) => draft.element === element);
  const draft = drafts[index];
  return {
    element,
    surroundings: element.surroundings ?? UNKNOWN,
    step: draft?.step,
    previous: drafts[index - 1],
    next: draft && drafts[index + 1],
    stores: storesAnything(draft),
    leaves: draft?.interaction.from !== draft?.interaction.to,
    search: searchUsedBy(drafts, index, parameters),
    isUnexplained: !!draft && !parameters.task.trim(),
    entered: drafts.filter(isEntryDraft).map(({ step }) => step.value),
  };
}

/** Finds the search before a step, and marks its value as one that chooses a record. */
export function searchUsedBy(drafts: Draft[], index: number, { known }: Parameters): Use["search"] {
  const steps = drafts.map(({ step }) => step);
  const search = searchBefore(steps, index, (at) => actsOnRecord(drafts[at], drafts[at - 1]));
  const value = search && known.findLast(({ text }) => text === search.step.value);
  if (!value) return undefined;
  let isSure = search.isCalledSo;
  mapAddress(drafts[index]?.interaction.from ?? "", ({ text, inQuery }) => {
    isSure ||= inQuery && text === value.text;
    return undefined;
  });
  const isOnlyField = !isEntryDraft(drafts[search.at - 1]) && !isEntryDraft(drafts[search.at + 1]);
  if (!isSure && !isOnlyField) return undefined;
  value.isKey = true;
  return { value, isSure };
}

function actsOnRecord(draft?: Draft, previous?: Draft): boolean {
  const { target, cells = [], surroundings, takes } = draft?.element ?? {};
  const { inItem, near = [] } = surroundings ?? {};
  // A list that narrows as the user types may leave one plain box, which shows what was typed.
  const isFound =
    isEntryDraft(previous) &&
    near.some(({ text, place }) => (place?.up ?? 0) <= NEAREST_LEVELS && hasWords(text, previous.step.value));
  const isListed = cells.length > 0 || (!!inItem && near.length > 0) || isFound;
  return storesAnything(draft) || (isListed && !takes && !!target && !saysSearch(target));
}

/** It is text or a plain box, and no control by its markup. */
export const isBare = ({ element }: Use): boolean => "kind" in element && /^(text|item)$/.test(element.kind);

/** It lies in a table with headers. */
export const isInGrid = ({ element, surroundings }: Use): boolean =>
  typeof surroundings.column === "string" || element.cells.some(({ column }) => typeof column === "string");

/** It is a table's row or cell, or all that a cell shows. */
export function isCell(use: Use): boolean {
  const { element, surroundings } = use;
  const { role, name } = element.target;
  const { column, near } = surroundings;
  const texts = [...element.cells, ...near].filter((text) => text.column !== undefined);
  if (!isBare(use) || !(texts.length || isInGrid(use))) return false;
  if (/^(cell|gridcell|rowheader|row)$/.test(role)) return true;
  return column !== undefined && !!name && !isCommand(name) && !texts.some((text) => text.column === column);
}

/** Its words are the value that the next step replaces, as in a title that is renamed or a list that shows its choice. */
export function showsOldValue({ element, step, next }: Use): boolean {
  const name = keyOf(element.target.name);
  if (!name || element.takes || ("labelled" in element && element.labelled)) return false;
  if (step?.do === "choose") return !step.reformats && !element.target.label;
  if (isEntryDraft(next)) return keyOf(next.before ?? "") === name;
  const { inMenu, peers = [] } = next?.element?.surroundings ?? {};
  return !!inMenu && !isCommand(name) && peers.map(keyOf).includes(name);
}

export const isTyped = ({ element: { takes } }: Use): boolean => !!takes && takes !== "checkbox";

/** Its table's rows are records, and not the fields of one form. */
export function isInRecordGrid(use: Use): boolean {
  const columns = [use.surroundings.column, ...use.element.cells.map(({ column }) => column)];
  const isOfForm = (column: unknown, at: number): boolean => (at ? namesFields : isValueHeader)(`${column}`);
  return isInGrid(use) && !columns.some(isOfForm);
}
