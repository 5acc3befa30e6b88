import { shadowRootOf } from "../dom/browser.ts";
import { isReadable } from "./visibility.ts";

const [ELEMENT_NODE, TEXT_NODE] = [1, 3];

const known = new Map<Node, Drawn>();

/**
 * A node of the drawn tree that remembers its answers until the running script ends. One inspection walks the same
 * nodes many times, and in Firefox each question to the page's DOM is slow.
 */
export class Drawn {
  readonly isElement: boolean;
  readonly #type: number;
  readonly #children: Drawn[] = [];
  #nodes?: ArrayLike<Node>;
  #childCount?: number;
  #matches?: Map<string, boolean>;
  #readable?: boolean;

  private constructor(readonly node: Node) {
    this.#type = node.nodeType;
    this.isElement = this.#type === ELEMENT_NODE;
  }

  static of(node: Node): Drawn {
    if (!known.size) queueMicrotask(() => known.clear());
    const drawn = known.get(node) ?? new Drawn(node);
    known.set(node, drawn);
    return drawn;
  }

  get childCount(): number {
    this.#nodes ??= childrenOf(this.node as Element);
    this.#childCount ??= this.#nodes.length;
    return this.#childCount;
  }

  child(index: number): Drawn | undefined {
    if (index < this.childCount) this.#children[index] ??= Drawn.of(this.#nodes?.[index] as Node);
    return this.#children[index];
  }

  matches(selector: string): boolean {
    this.#matches ??= new Map();
    const matches = this.#matches.get(selector) ?? (this.node as Element).matches(selector);
    this.#matches.set(selector, matches);
    return matches;
  }

  text(length: number): string {
    return this.#type === TEXT_NODE ? (this.node as Text).substringData(0, length) : "";
  }

  get isReadable(): boolean {
    this.#readable ??= isReadable(this.node as Element);
    return this.#readable;
  }
}

export function childrenOf(element: Element): ArrayLike<Node> {
  const assigned = element.localName === "slot" ? ((element as HTMLSlotElement).assignedNodes?.() ?? []) : [];
  return assigned.length > 0 ? assigned : (shadowRootOf(element) ?? element).childNodes;
}
