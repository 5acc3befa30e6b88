// From an element to its locator, and to what the learner needs to know of its record.

import { isCommand } from "../../src/lexicon/topics/commands.ts";
import type { ControlSnapshot, RecordText } from "../../src/schema/recording.ts";
import type { Locator } from "../../src/schema/routine.ts";
import { captionBefore } from "../controls/captions.ts";
import { fieldNamesOf, hintOf } from "../controls/field-names.ts";
import { takesText, wayOf } from "../controls/fields.ts";
import { labelsOf, NAME_LIMIT } from "../controls/names.ts";
import { locatorRoleOf } from "../controls/roles.ts";
import { clip } from "../controls/walk.ts";
import { controlsNamed, fieldsNamed } from "./candidates.ts";
import { isHeaded, ROW, rowAround } from "./grid.ts";
import { inLayer, isInDialog } from "./locate.ts";
import { isSameLink, surroundingsOf } from "./paths.ts";
import { steadyNameOf } from "./phrases.ts";
import { headingAbove, itemAround, recordTextsOf, unitsOf } from "./rows.ts";
import { submitAlike } from "./submit-buttons.ts";

const RECORDS_COMPARED = 3;

export function describe(element: Element): Pick<ControlSnapshot, "target" | "cells" | "twinned" | "surroundings"> {
  const isField = !!wayOf(element);
  const name = isField ? (fieldNamesOf(element)[0] ?? "") : controlNameOf(element);
  const caption = isField ? undefined : captionBefore(element);
  const target: Locator = {
    role: locatorRoleOf(element),
    name,
    label: (caption && (caption.isLabel || !name || locatorRoleOf(element) === "generic") && caption.text) || undefined,
    hint: (!name && hintOf(element)) || undefined,
    context: headingAbove(element) || undefined,
    inDialog: isInDialog(element) || undefined,
    frame: window === window.top ? undefined : clip(document.title, NAME_LIMIT),
  };
  const named = inLayer(isField ? fieldsNamed(target) : controlsNamed(target), target);
  const isSame = (other: Element): boolean =>
    other.contains(element) ||
    element.contains(other) ||
    submitAlike(other, element) ||
    (isSameLink(other, element) && rowAround(other) === rowAround(element));
  const twins = named.filter((twin) => !isSame(twin));
  const row = rowAround(element);
  const isListed = twins.length > 0 || (!!row && isHeaded(row));
  const { surroundings, peers } = surroundingsOf(element);
  // Where a record is known by its own words, its peers are other records. Those of "Edit" may be "Delete".
  const isTitle = !isField && target.role !== "button" && !isCommand(name);
  // Outside a table, the words around a field that is typed in are no record's.
  const texts = isListed || row || !takesText(element) ? textsAround(element, twins, isTitle ? peers : []) : [];
  // A box that repeats on its path, with other words in it, is an item too.
  const inItem = surroundings.inItem || (isTitle && peers.length > 0 && texts.length > 0);
  const near = isListed ? [] : texts;
  return {
    target,
    cells: isListed ? texts : [],
    twinned: twins.length > 0,
    surroundings: { ...surroundings, inItem, near },
  };
}

function controlNameOf(control: Element): string {
  const [name = ""] = labelsOf(control);
  const steady = steadyNameOf(control);
  return steady && name.includes(steady) ? steady : name;
}

/** The words of the element's record. Those that other records have too are marked, and come last. */
function textsAround(element: Element, twins: Element[], peers: Element[]): RecordText[] {
  // The controls on its path mark where its record ends, unless they lie side by side with it.
  const own = peers.length ? (itemAround(element) ?? element.parentElement) : null;
  const bounds = twins.length ? twins : peers.filter((peer) => !own?.contains(peer));
  const units = unitsOf([element, ...bounds]);
  const textsOf = (control: Element): RecordText[] =>
    recordTextsOf(control, units.get(control) ?? control, twins.length === 0);
  const row = rowAround(element);
  const others = row && isHeaded(row) ? rowsNear(row) : twins.slice(0, RECORDS_COMPARED);
  const idOf = ({ text, column = "" }: RecordText): string => `${column} ${text}`;
  const seen = new Set(others.flatMap(textsOf).map(idOf));
  const texts = textsOf(element).map((text) => ({ ...text, shared: seen.has(idOf(text)) || undefined }));
  return texts.sort((a, b) => Number(!!a.shared) - Number(!!b.shared));
}

function rowsNear(row: Element): Element[] {
  const rows = [...(row.parentElement?.children ?? [])];
  const at = rows.indexOf(row);
  return rows
    .slice(Math.max(0, at - RECORDS_COMPARED), at + RECORDS_COMPARED)
    .filter((each) => each !== row && each.matches(ROW));
}
