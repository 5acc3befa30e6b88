// Tests that tell the input code what kind of control an element is.

import { ancestry } from "../dom/tree.ts";
import { isFirefox } from "./browser.ts";

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ["text", "search", "url", "tel", "email", "password", "number"];

export function isInput(element: unknown, ...types: string[]): element is HTMLInputElement & { matched?: true } {
  return element instanceof HTMLInputElement && types.includes(element.type);
}

export function isTextField(element: unknown): element is TextField & { matched?: true } {
  return element instanceof HTMLTextAreaElement || isInput(element, ...TEXT_TYPES);
}

export function isRichText(element: Element): boolean {
  return element instanceof HTMLElement && element.isContentEditable && !element.matches("input, textarea, select");
}

export function isDropDown(element: unknown): element is HTMLSelectElement & { matched?: true } {
  return element instanceof HTMLSelectElement && !element.multiple && element.size <= 1;
}

/** `Element.closest` in the drawn tree. */
export function nearest<Found extends Element = HTMLElement>(element: Element, selector: string): Found | undefined {
  return ancestry(element).find((link) => link.matches(selector)) as Found | undefined;
}

/** The disabled control that swallows this element's mouse buttons. */
export function disabledAround(element: Element): Element | undefined {
  return nearest(element, `:is(button, input, select, textarea${isFirefox ? "" : ", option"}):disabled`);
}

/** The outermost editable element around this one. */
export function editingHost(element: Element): HTMLElement | undefined {
  if (!isRichText(element)) return undefined;
  let host = element as HTMLElement;
  while (host.parentElement?.isContentEditable && host !== document.body) host = host.parentElement;
  return host;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
