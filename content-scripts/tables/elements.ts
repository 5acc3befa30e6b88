import { childrenOf } from "../controls/drawn.ts";
import { showsContent } from "../controls/visibility.ts";

export const TABLE = "table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]";
export const ROW = "tr, [role=row]";
export const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";

export function childElements(element: Element): Element[] {
  return Array.from(childrenOf(element)).filter((node) => node instanceof Element);
}

/** The outermost shown matches below an element, in the drawn tree. */
export function outermost(root: Element, selector: string, found: Element[] = []): Element[] {
  for (const child of childElements(root)) {
    if (!child.matches(selector)) outermost(child, selector, found);
    else if (showsContent(child)) found.push(child);
  }
  return found;
}

/** An element with `display: contents` has no box but that of what it holds. */
export function boxOf(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  const inner = box.width || box.height ? undefined : childElements(element)[0];
  return inner ? boxOf(inner) : box;
}

/** The attribute's value, if it is a positive whole number. */
export function countIn(element: Element, attribute: string): number | undefined {
  const count = Number(element.getAttribute(attribute));
  return Number.isInteger(count) && count > 0 ? count : undefined;
}

export function once<Value>(compute: () => Value): () => Value {
  let known: [Value] | undefined;
  return () => {
    known ??= [compute()];
    return known[0];
  };
}
