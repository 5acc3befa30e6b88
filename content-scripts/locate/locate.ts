// From a locator to the elements that it matches.

import type { ElementRef } from "../../src/base/element-ref.ts";
import { keyOf } from "../../src/base/text.ts";
import type { BoundLocator } from "../../src/protocol/targets.ts";
import type { Locator } from "../../src/schema/routine.ts";
import { captionBefore } from "../controls/captions.ts";
import { takesText } from "../controls/fields.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { locatorRoleOf } from "../controls/roles.ts";
import { isDrawn, isOperable } from "../controls/visibility.ts";
import { clip } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry, focusedElement } from "../dom/tree.ts";
import { DIALOG } from "../inspect/place.ts";
import { shared } from "../shared/modules.ts";
import { best, controlsNamed, fieldsNamed } from "./candidates.ts";
import { controlsAt, isByPlace, isSameLink } from "./paths.ts";
import { ofRecord } from "./records.ts";
import { headingAbove, itemAround } from "./rows.ts";
import { submitAlike } from "./submit-buttons.ts";

/** Every element that the locator matches. More than one means that it is ambiguous. */
export function resolve(target: BoundLocator, asField: boolean): Element[] {
  const { keyed, result, path } = target;
  if (target.element) return referred(target.element, target.namesakes);
  if (keyed === "" || result?.trim() === "") return [];
  const focus = target.focused && focusedElement();
  if (focus && takesText(focus) && ofRecord([focus], target).length) return [focus];
  const isOnPath = (element: Element): boolean => !path || element.matches(path);
  const named = isByPlace(target) ? controlsAt(target) : byName(target, asField);
  const placed = ofRecord(inLayer(result === undefined ? named : named.filter(isOnPath), target), target);
  if (placed.length < 2) return placed;
  const familiar = best(best(placed, isOnPath, Boolean), (element) => isFamiliar(element, target), Boolean);
  const [first] = familiar as [Element];
  // Two rows are two records, even where their controls look the same.
  const isOfRow = (keyed !== undefined && target.within !== undefined) || result !== undefined;
  if (isOfRow && familiar.some((element) => itemAround(element) !== itemAround(first))) return familiar;
  if (familiar.every((link) => isSameLink(link, first))) return [first];
  const oneButton = familiar.every((button) => submitAlike(button, first));
  return oneButton ? best(familiar, (button) => !button.matches(":disabled"), Boolean).slice(0, 1) : familiar;
}

function referred(reference: ElementRef, namesakes: ElementRef[] = []): Element[] {
  const element = shared.elementOf(reference);
  if (!element?.isConnected || !isOperable(element)) return [];
  // A script can tell by its row which of a list's links was pressed.
  const doesTheSame = (other?: Element): boolean =>
    !!other && (submitAlike(other, element) || (isSameLink(other, element) && !isInOtherRow(other, element)));
  return namesakes.every((other) => doesTheSame(shared.elementOf(other))) ? [element] : [];
}

function isInOtherRow(one: Element, other: Element): boolean {
  const [item, otherItem] = [itemAround(one), itemAround(other)];
  return !!item && item !== otherItem && item.parentElement === otherItem?.parentElement;
}

function byName(target: BoundLocator, asField: boolean): Element[] {
  const fields = asField || /^(textbox|searchbox|combobox|spinbutton)$/.test(target.role) ? fieldsNamed(target) : [];
  const mayBeControl = !asField || !/^(textbox|searchbox|spinbutton|checkbox|switch)$/.test(target.role);
  return fields.length || !mayBeControl ? fields : controlsFor(target, asField);
}

export function isFamiliar(element: Element, { context = "", frame, keyed, result }: BoundLocator): boolean {
  const inFrame = frame === undefined || frame === clip(document.title, NAME_LIMIT);
  // That one record of several has no heading above it is no reason to choose it.
  if (!context && (keyed !== undefined || result !== undefined)) return inFrame;
  return inFrame && keyOf(headingAbove(element)) === keyOf(context);
}

/** A list that is no field to the browser shows its value as its name, so its caption must do. */
function controlsFor(target: BoundLocator, asField: boolean): Element[] {
  const { label, role } = target;
  if (!asField || !label) return controlsNamed(target);
  const captioned = (element: Element): boolean => keyOf(captionBefore(element).text) === keyOf(label);
  const named = controlsNamed(target).filter(captioned);
  if (named.length) return named;
  const openers = everywhere("button, [tabindex], [aria-expanded], [aria-haspopup], [onclick]").filter(isDrawn);
  return openers.filter((opener) => locatorRoleOf(opener) === role && captioned(opener));
}

/** A dialog's button is never taken for its namesake behind the dialog. */
export function inLayer(elements: Element[], { inDialog, role }: Locator): Element[] {
  const isStrict = inDialog && (role === "button" || role === "link");
  return best(
    elements,
    (element) => isInDialog(element) === !!inDialog,
    () => !isStrict,
  );
}

export function isInDialog(element: Element): boolean {
  return ancestry(element).some(isDialog);
}

export function isDialog(box: Element): boolean {
  const named = "[class*=modal i], [class*=dialog i], [class*=cookie i], [id*=cookie i], [class*=consent i]";
  return box.matches(DIALOG) || (!box.matches("body, html") && box.matches(named));
}
