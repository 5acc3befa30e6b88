import { showsContent } from "../controls/visibility.ts";
import { ancestry } from "../dom/tree.ts";
import { childElements, TABLE } from "./elements.ts";
import type { Row } from "./page-table.ts";

const MOST_ELEMENTS = 400;

/** What is drawn around the rows, nearest first and below before above, short of any other table. */
export function elementsAround(root: Element, rows: Row[]): Element[] {
  const data = new Set(rows.map(({ element }) => element));
  const [after, before]: [Element[], Element[]] = [[], []];
  // A pager in the heading is in a row of its own, and the headers themselves only sort.
  const sorts = (element: Element): boolean => element.matches("thead th:not([colspan]), [role=columnheader]");
  const collect = (element: Element, found: Element[]): void => {
    if (found.length >= MOST_ELEMENTS || data.has(element) || sorts(element) || !showsContent(element)) return;
    found.push(element);
    for (const child of childElements(element)) collect(child, found);
  };
  const isOther = (element: Element): boolean =>
    [element, ...element.querySelectorAll(TABLE)].some(
      (each) =>
        each.matches(TABLE) && each.querySelector("th, [role=columnheader]") && each.querySelector("td, [role*=cell]"),
    );
  for (const child of childElements(root)) collect(child, after);
  const chain = ancestry(root);
  const ended = new Set<Element[]>();
  for (const [depth, parent] of chain.slice(1).entries()) {
    const siblings = childElements(parent);
    const at = siblings.indexOf(chain[depth] as Element);
    const sides = [
      [after, siblings.slice(at + 1)],
      [before, siblings.slice(0, at).reverse()],
    ] as const;
    for (const [found, side] of sides) {
      for (const sibling of side) {
        if (isOther(sibling)) ended.add(found);
        if (!ended.has(found)) collect(sibling, found);
      }
    }
  }
  // What lies between two tables belongs to the one above.
  return ended.has(before) ? after : [...after, ...before];
}
