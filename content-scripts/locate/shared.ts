import { shared as borrow } from "../shared.ts";

/** The main script's own modules. It is always injected first. */
export const shared = borrow();

/** Through every shadow root. */
export function everywhere(selector: string): Element[] {
  return shared.knownRoots().flatMap((root) => [...root.querySelectorAll(selector)]);
}

export function isDrawn(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}
