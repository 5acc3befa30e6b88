// A record of the elements in view: where each lies, and what it says.
import type { Point } from "../../src/schema/actions.ts";
import { childrenOf } from "../controls/drawn.ts";
import { isVisible } from "../controls/visibility.ts";
import { isOurs } from "../dom/overlay-state.ts";

const LABELS = ["aria-label", "alt", "name"];
const LONGEST_TEXT = 200;

export interface Item {
  element: Element;
  parent?: Item;
  children: Item[];
  box: DOMRect;
  /** Its own text and labels, without those of its children. */
  texts: string[];
  /** How many elements were visited below it, in view or not. */
  size: number;
  visible: boolean;
  takesPointer: boolean;
  clips: boolean;
  position: string;
  zIndex: string;
}

interface Siblings {
  nodes: ArrayLike<Node>;
  next: number;
  /** The nearest element around them that is in view. */
  parent?: Item;
  /** That element is their own parent. */
  inView?: true;
}

/** Walks the drawn tree below an element in slices, so that no page is too large for it. */
export class Layout {
  readonly items = new Map<Element, Item>();
  readonly #view = { width: innerWidth, height: innerHeight };
  readonly #near: Siblings[];
  /** Elements out of view are entered last. They matter only for children that are placed elsewhere, such as dialogs. */
  readonly #far: { element: Element; parent?: Item }[] = [];

  constructor(root: Element) {
    this.#near = [{ nodes: [root], next: 0 }];
  }

  get complete(): boolean {
    return !this.#near.length && !this.#far.length;
  }

  /** Visits that many more elements at most. */
  walk(budget: number): this {
    for (let left = budget; left > 0 && !this.complete; ) {
      const siblings = this.#near.at(-1);
      if (!siblings) {
        const { element, parent } = this.#far.pop() as { element: Element; parent?: Item };
        this.#near.push({ nodes: childrenOf(element), next: 0, parent });
        continue;
      }
      const node = siblings.nodes[siblings.next++];
      if (!node) this.#near.pop();
      else if (node.nodeType === Node.ELEMENT_NODE) {
        this.#visit(node as Element, siblings.parent);
        left--;
      } else if (node.nodeType === Node.TEXT_NODE && siblings.inView) {
        const text = (node as Text).substringData(0, LONGEST_TEXT).trim();
        if (text) siblings.parent?.texts.push(text);
      }
    }
    return this;
  }

  /** Whether an element with this box gets an item. */
  covers({ left, top, right, bottom }: DOMRect): boolean {
    return right >= 0 && bottom >= 0 && left <= this.#view.width && top <= this.#view.height;
  }

  #visit(element: Element, parent?: Item): void {
    if (isOurs(element)) return;
    for (let above = parent; above; above = above.parent) above.size++;
    const box = element.getBoundingClientRect();
    if (!this.covers(box)) return void this.#far.push({ element, parent });
    const { display, position, zIndex, pointerEvents, overflow } = getComputedStyle(element);
    if (display === "none") return;
    const item: Item = {
      element,
      parent,
      children: [],
      box,
      texts: attributeTextsOf(element),
      size: 0,
      visible: isVisible(element),
      takesPointer: pointerEvents !== "none",
      clips: overflow !== "visible" && !element.matches("html, body"),
      position,
      zIndex,
    };
    this.items.set(element, item);
    parent?.children.push(item);
    this.#near.push({ nodes: childrenOf(element), next: 0, parent: item, inView: true });
  }
}

function attributeTextsOf(element: Element): string[] {
  const labels = LABELS.flatMap((name) => element.getAttribute(name) || []);
  const isButton = element instanceof HTMLInputElement && /^(submit|button|reset)$/.test(element.type);
  return isButton ? [element.value, ...labels] : labels;
}

export function holds({ left, top, right, bottom }: DOMRect, { x, y }: Point, slack = 0): boolean {
  return x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;
}

/** The item and those around it, innermost first. */
export function lineageOf(item?: Item): Item[] {
  const lineage: Item[] = [];
  for (let link = item; link; link = link.parent) lineage.push(link);
  return lineage;
}

export function textsIn(item: Item): string[] {
  return [...item.texts, ...item.children.flatMap(textsIn)];
}
