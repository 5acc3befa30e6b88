// Reading the drawn tree within a budget, so that no page is too large to inspect.
import { Drawn } from "./drawn.ts";

const NODE_BUDGET = 300;

/**
 * Visits the drawn nodes below an element in order, until the budget is spent or `take` has enough, and says whether it
 * saw them all. What `skip` matches is not entered. With `allOrNone`, it stops as soon as it is plain that it won't.
 */
function walk(root: Element, skip: string | undefined, take: (drawn: Drawn) => unknown, allOrNone = false): boolean {
  let budget = NODE_BUDGET;
  const visit = (parent: Drawn): boolean => {
    if (allOrNone && parent.childCount > budget) return false;
    for (let index = 0, child = parent.child(0); child; child = parent.child(++index)) {
      if (budget-- === 0) return false;
      if (child.isElement && !child.isReadable) continue;
      if (take(child) === "enough") return false;
      if (child.isElement && !(skip && child.matches(skip)) && !visit(child)) return false;
    }
    return true;
  };
  return visit(Drawn.of(root));
}

export function nodesIn(root: Element, skip?: string): Node[] {
  const nodes: Node[] = [];
  walk(root, skip, ({ node }) => nodes.push(node));
  return nodes;
}

/** Whether a walk would see all that the element holds. */
export function isSmall(root: Element, skip?: string): boolean {
  return walk(root, skip, () => {}, true);
}

/** With `only`, just the elements that match it. */
export function elementsIn(root: Element, skip?: string, only?: string): Element[] {
  const elements: Element[] = [];
  walk(
    root,
    skip,
    (drawn) => drawn.isElement && (!only || drawn.matches(only)) && elements.push(drawn.node as Element),
  );
  return elements;
}

/** The text that is drawn below an element. */
export function textOf(root: Element, limit: number, skip?: string): string {
  let text = "";
  let letters = 0;
  walk(root, skip, (drawn) => {
    // Emphasis may lie within a word; most other elements end one.
    const piece = drawn.isElement ? (drawn.matches("b, em, mark, strong, u") ? "" : " ") : drawn.text(limit * 4);
    text += piece;
    letters += piece.replace(/\s+/g, "").length;
    return letters > limit && "enough";
  });
  return clip(text, limit);
}

export function clip(text: string, limit: number): string {
  const tidy = text
    .slice(0, limit * 20)
    .replace(/\s+/g, " ")
    .trim();
  return tidy.length > limit ? `${tidy.slice(0, limit - 1).toWellFormed()}…` : tidy;
}
