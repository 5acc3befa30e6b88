import { childrenOf } from "../controls/drawn.ts";
import { showsContent } from "../controls/visibility.ts";
import { shadowRootOf } from "../dom/browser.ts";

export const TABLE = "table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]";
export const ROW = "tr, [role=row]";
export const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";

const drawsOtherNodes = (element: Element): boolean => element.localName === "slot" || !!shadowRootOf(element);

export function childElements(element: Element): Element[] {
  if (drawsOtherNodes(element)) return Array.from(childrenOf(element)).filter((node) => node instanceof Element);
  // Walking siblings is several times faster than copying a list of nodes, and tables have many thousands.
  const children: Element[] = [];
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}

/** The nodes that are drawn in an element. It spares the browser a live list for each of a table's many elements. */
export function childNodes(element: Element): Node[] {
  if (drawsOtherNodes(element)) return Array.from(childrenOf(element));
  const nodes: Node[] = [];
  for (let node = element.firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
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

/** The element's tag and its first class that is not about position or state. */
export function signatureOf(element: Element): string {
  const name = [...element.classList].find(
    (each) => !/^(odd|even|first|last|active|selected|current|is-.*)$/.test(each),
  );
  return name ? `${element.localName}.${withoutNumber(name)}` : element.localName;
}

export const withoutNumber = (className: string): string => className.replace(/[-_]\d+$/, "");

/** Whether all its words are bold. */
export function isBold(element: Element): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const holders: Element[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (/[\p{L}\p{N}]/u.test(node.nodeValue ?? "")) holders.push(node.parentElement as Element);
  }
  return holders.length > 0 && holders.every((holder) => Number(getComputedStyle(holder).fontWeight) >= 600);
}
