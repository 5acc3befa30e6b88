// From an element to its locator, and back.

import { hasWords, keyOf } from "../../src/base/text.ts";
import type { ControlSnapshot } from "../../src/schema/recording.ts";
import type { Locator } from "../../src/schema/routine.ts";
import { captionBefore } from "../controls/captions.ts";
import { fieldNamesOf, hintOf } from "../controls/field-names.ts";
import { takesText, wayOf } from "../controls/fields.ts";
import { labelsOf, NAME_LIMIT } from "../controls/names.ts";
import { locatorRoleOf } from "../controls/roles.ts";
import { isDrawn } from "../controls/visibility.ts";
import { clip } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry, focusedElement } from "../dom/tree.ts";
import { DIALOG } from "../inspect/place.ts";
import { best, controlsNamed, fieldsNamed } from "./candidates.ts";
import { cellsOf, columnOf, headingAbove, unitsOf } from "./rows.ts";
import { submitAlike } from "./submit-buttons.ts";

const TWINS_COMPARED = 5;

export function describe(element: Element): Pick<ControlSnapshot, "target" | "cells" | "twinned"> {
  const isField = !!wayOf(element);
  const name = (isField ? fieldNamesOf(element) : labelsOf(element))[0] ?? "";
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
  const twins = named.filter(
    (twin) => !twin.contains(element) && !element.contains(twin) && !submitAlike(twin, element),
  );
  const units = unitsOf([element, ...twins]);
  const cellsAround = (control: Element): ControlSnapshot["cells"] => cellsOf(control, units.get(control) as Element);
  const shared = new Set(twins.slice(0, TWINS_COMPARED).flatMap((twin) => cellsAround(twin).map(({ text }) => text)));
  const column = columnOf(element);
  // A row's number only tells its position, so it is the last choice.
  const rank = ({ text }: { text: string }): number => (/^#?\d{1,3}\.?$/.test(text) ? 1 : 0);
  const telling = cellsAround(element).filter(({ text }) => !shared.has(text));
  const cells = twins.length || column ? telling.sort((a, b) => rank(a) - rank(b)) : [];
  const own = column && name ? [{ text: name, header: column }] : [];
  return { target, cells: [...cells.slice(0, 19), ...own], twinned: twins.length > 0 };
}

/** Every element that the locator matches. More than one means that it is ambiguous. */
export function resolve(target: Locator, asField: boolean): Element[] {
  const focus = target.focused && focusedElement();
  if (focus && takesText(focus)) return [focus];
  const fields = asField || /^(textbox|searchbox|combobox|spinbutton)$/.test(target.role) ? fieldsNamed(target) : [];
  const mayBeControl = !asField || !/^(textbox|searchbox|spinbutton|checkbox|switch)$/.test(target.role);
  const named = fields.length || !mayBeControl ? fields : controlsFor(target, asField);
  const placed = inRow(inLayer(named, target), target);
  if (placed.length < 2) return placed;
  const familiar = best(placed, (element) => isFamiliar(element, target), Boolean);
  // Links to one address, as at the top and the foot of a page, count as one.
  const [first] = familiar;
  const href = first?.getAttribute("href");
  const oneLink = href && !/^(#|javascript:)/.test(href) && familiar.every((a) => a.getAttribute("href") === href);
  if (oneLink) return [first as Element];
  const oneButton = familiar.every((button) => submitAlike(button, first as Element));
  return oneButton ? best(familiar, (button) => !button.matches(":disabled"), Boolean).slice(0, 1) : familiar;
}

export function isFamiliar(element: Element, { context = "", frame }: Locator): boolean {
  const inFrame = frame === undefined || frame === clip(document.title, NAME_LIMIT);
  return inFrame && keyOf(headingAbove(element)) === keyOf(context);
}

/** A list that is no field to the browser shows its value as its name, so its caption must do. */
function controlsFor(target: Locator, asField: boolean): Element[] {
  const { label, role } = target;
  if (!asField || !label) return controlsNamed(target);
  const captioned = (element: Element): boolean => keyOf(captionBefore(element).text) === keyOf(label);
  const named = controlsNamed(target).filter(captioned);
  if (named.length) return named;
  const openers = everywhere("button, [tabindex], [aria-expanded], [aria-haspopup], [onclick]").filter(isDrawn);
  return openers.filter((opener) => locatorRoleOf(opener) === role && captioned(opener));
}

/** A dialog's button is never taken for its namesake behind the dialog. */
function inLayer(elements: Element[], { inDialog, role }: Locator): Element[] {
  const isStrict = inDialog && (role === "button" || role === "link");
  return best(
    elements,
    (element) => isInDialog(element) === !!inDialog,
    () => !isStrict,
  );
}

function inRow(elements: Element[], { within, partial }: Locator): Element[] {
  if (within === undefined) return elements;
  const key = keyOf(clip(within, NAME_LIMIT));
  const units = [...unitsOf(elements)];
  const texts = new Map(units.map(([element, unit]) => [element, cellsOf(element, unit).map(({ text }) => text)]));
  return best(
    elements,
    (element) => !!texts.get(element)?.map(keyOf).includes(key),
    (element) => partial === "within" && !!texts.get(element)?.some((text) => hasWords(text, key)),
  );
}

function isInDialog(element: Element): boolean {
  return ancestry(element).some(isDialog);
}

export function isDialog(box: Element): boolean {
  const named = "[class*=modal i], [class*=dialog i], [class*=cookie i], [id*=cookie i], [class*=consent i]";
  return box.matches(DIALOG) || (!box.matches("body, html") && box.matches(named));
}
