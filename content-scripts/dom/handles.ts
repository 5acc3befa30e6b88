import { type ElementRef, elementRef, handleIn } from "../../src/base/element-ref.ts";

export const documentId: string = crypto.getRandomValues(new Uint32Array(2)).join("-");

const handles = new WeakMap<Element, number>();
const elements = new Map<number, WeakRef<Element>>();
const collected = new FinalizationRegistry<number>((handle) => elements.delete(handle));
let count = 0;

/** A number that stands for the element within this document. No other element ever gets the same one. */
export function handleOf(element: Element): number {
  const known = handles.get(element);
  if (known) return known;
  handles.set(element, ++count);
  elements.set(count, new WeakRef(element));
  collected.register(element, count);
  return count;
}

export function refOf(element: Element): ElementRef {
  return elementRef(documentId, handleOf(element));
}

/** The element, unless it is gone or belongs to another document. One that the page has detached may still live. */
export function elementOf(ref: ElementRef): Element | undefined {
  const handle = handleIn(documentId, ref);
  return handle === undefined ? undefined : elements.get(handle)?.deref();
}
