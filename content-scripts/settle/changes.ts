/** Notices changes to the document and scrolling, except where the same goes on between steps. */
export class Changes {
  #watching = false;
  #changed = new Set<Node>();
  #restless = new WeakSet<Node>();
  #observer = new MutationObserver((records) => this.#take(records));

  constructor(signal: AbortSignal) {
    this.#observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    signal.addEventListener("abort", () => this.#observer.disconnect());
    window.addEventListener("scroll", ({ target }) => this.#mark(target as Node), { capture: true, signal });
  }

  beginStep(): void {
    this.#take(this.#observer.takeRecords());
    this.#watching = true;
  }

  endStep(): void {
    this.#watching = false;
    this.#changed.clear();
  }

  /** The nodes that changed since the last call. */
  drain(): Node[] {
    this.#take(this.#observer.takeRecords());
    const changed = [...this.#changed];
    this.#changed.clear();
    return changed;
  }

  /** For nodes that never come to rest. */
  ignore(nodes: Node[]): void {
    for (const node of nodes) this.#restless.add(node);
  }

  #take(records: MutationRecord[]): void {
    for (const { target } of records) this.#mark(target);
  }

  #mark(node: Node): void {
    if (this.#restless.has(node)) return;
    if (this.#watching) this.#changed.add(node);
    // One change between steps doesn't make a ticker of the page itself.
    else if (node !== document && node !== document.body && node !== document.documentElement) this.#restless.add(node);
  }
}
