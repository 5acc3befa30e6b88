// The fields and buttons that belong together: a form's, or on pages without forms, those that stand close.

import { hintsOf, nameOf } from "../controls/names.ts";
import { BUTTON, FIELD, OPENER, SUBMIT, TEXT_FIELD } from "../controls/selectors.ts";
import { elementsIn, isSmall } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { DIALOG } from "./place.ts";

const MAX_FIELDS = 40;
const MAX_CLIMB = 6;
const BOUNDARY = `${DIALOG}, form, nav, header, aside, main, body`;
const NOT_ENTERED = `${FIELD}, ${BUTTON}, [role=log], svg`;
const BAR = "nav, [role=navigation], [role=toolbar]";

export interface Group {
  fields: Element[];
  buttons: Element[];
}

export function formOf(element: Element): HTMLFormElement | undefined {
  const owner = (element as HTMLInputElement).form;
  if (owner instanceof HTMLFormElement) return owner;
  return ancestry(element).find((ancestor) => ancestor instanceof HTMLFormElement);
}

/** The button that Enter in one of the form's fields presses. */
export function defaultButtonOf(form: HTMLFormElement): Element | undefined {
  // `form.elements` leaves out image buttons.
  const button = Array.prototype.find.call(form.elements, (element: Element) => element.matches(SUBMIT));
  return button ?? form.querySelector("input[type=image]") ?? undefined;
}

/** Enter submits a form that has a default button, or only one line to fill in. */
export function submitsOnEnter(form: HTMLFormElement): boolean {
  return defaultButtonOf(form) !== undefined || form.querySelectorAll(TEXT_FIELD).length <= 1;
}

export function groupOf(element: Element, mostFields = MAX_FIELDS): Group {
  const form = formOf(element);
  let group: Group = { fields: element.matches(FIELD) ? [element] : [], buttons: [] };
  if (form) return formGroup(form, mostFields);
  for (const ancestor of ancestry(element).slice(1, MAX_CLIMB + 1)) {
    // Outside a form, a box too large to walk is no group.
    if (!isSmall(ancestor, NOT_ENTERED)) break;
    group = groupIn(ancestor, element);
    // One field beside a button may be just the last row of a larger group, which a dialog shows whole.
    const isComplete = group.buttons.length > 0 && group.fields.some((field) => field.matches(TEXT_FIELD));
    if (isComplete || ancestor.matches(BOUNDARY)) break;
  }
  return { ...group, fields: group.fields.slice(0, mostFields) };
}

/** The button that finishes a group: one that says so to developers, else the last one after the fields. */
export function mainButtonOf({ fields, buttons }: Group): Element | undefined {
  if (fields.length === 0) return;
  const candidates = buttons.filter((button) => !button.matches(`${OPENER}, [aria-pressed], [role=toolbar] *`));
  const marked = candidates.find((button) => /send|submit|primary|plane/i.test(hintsOf(button) + nameOf(button)));
  const last = candidates.at(-1);
  const precedes = last && fields[0] && last.compareDocumentPosition(fields[0]) === Node.DOCUMENT_POSITION_FOLLOWING;
  return marked ?? (precedes ? undefined : last);
}

function formGroup(form: HTMLFormElement, mostFields: number): Group {
  const { fields, buttons } = groupIn(form);
  // A long form outruns the walk, and a field may join a form from outside.
  const listed: Element[] = Array.prototype.slice.call(form.elements, 0, mostFields * 4);
  const others = listed.filter((field) => field.matches(FIELD) && field.checkVisibility());
  return { fields: [...new Set([...fields, ...others])].slice(0, mostFields), buttons };
}

/** `member` counts as a button even where its markup doesn't say so. */
function groupIn(root: Element, member?: Element): Group {
  const elements = elementsIn(root, NOT_ENTERED);
  return {
    fields: elements.filter((element) => element.matches(FIELD) && !servesOtherBar(element, member)),
    buttons: elements.filter((element) => element.matches(BUTTON) || (element === member && !element.matches(FIELD))),
  };
}

/** A pager's number or a toolbar's font size is nothing that a button elsewhere would submit. */
function servesOtherBar(field: Element, member?: Element): boolean {
  return !!member && field.closest(BAR)?.contains(member) === false;
}
