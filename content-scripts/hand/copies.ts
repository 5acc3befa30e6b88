import { takesText } from "../controls/fields.ts";
import { i18n } from "../dom/browser.ts";
import { focusedElement } from "../dom/tree.ts";
import { placeOf } from "../locate/shown-values.ts";
import type { Recording } from "./inputs.ts";

/** What the user copies from a page is read there by a replay, so that pasting it does not freeze this one value. */
export function recordCopy({ send }: Recording): void {
  const [selection, focus] = [getSelection(), focusedElement()];
  const text = selection?.toString().trim();
  // A triple click's selection ends in the next element, so its start says where it is.
  const start = selection?.rangeCount ? selection.getRangeAt(0).startContainer : undefined;
  const element = start instanceof Element ? start : start?.parentElement;
  const placed = text && element && !(focus && takesText(focus)) ? placeOf(element, text) : undefined;
  if (placed) send({ type: "copied", read: { ...placed, name: placed.name || i18n.getMessage("hand_valueName") } });
}
