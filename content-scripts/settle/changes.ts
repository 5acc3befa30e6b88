/**
 * Notices DOM changes and scrolling during a step. It ignores nodes that also change between steps, such as a clock.
 */
export class DomChanges {
  #inStep = false;
  #changed = new Set<Node>();
  #alwaysChanging = new WeakSet<Node>();
  #observer = new MutationObserver((records) => this.#take(records));

  constructor(signal: AbortSignal) {
    this.#observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    signal.addEventListener("abort", () => this.#observer.disconnect());
    window.addEventListener("scroll", ({ target }) => this.#mark(target as Node), { capture: true, signal });
  }

  beginStep(): void {
    this.#take(this.#observer.takeRecords());
    this.#inStep = true;
  }

  endStep(): void {
    this.#inStep = false;
    this.#changed.clear();
  }

  /** The nodes that changed since the last call. */
  drain(): Node[] {
    this.#take(this.#observer.takeRecords());
    const changed = [...this.#changed];
    this.#changed.clear();
    return changed;
  }

  /** Stops reporting nodes that change all the time. */
  ignore(nodes: Node[]): void {
    for (const node of nodes) this.#alwaysChanging.add(node);
  }

  #take(records: MutationRecord[]): void {
    for (const { target } of records) this.#mark(target);
  }

  #mark(node: Node): void {
    if (this.#alwaysChanging.has(node)) return;
    if (this.#inStep) this.#changed.add(node);
    // The document, its root and its body are never ignored, because one change between steps would hide all later
    // ones.
    else if (node !== document && node !== document.body && node !== document.documentElement)
      this.#alwaysChanging.add(node);
  }
}
