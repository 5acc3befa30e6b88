// Nothing lists a document's shadow roots, and asking every element takes tens of milliseconds on a large page.
import { shadowRootOf } from "./browser.ts";
import { whileAttached } from "./session.ts";

export type Root = Document | ShadowRoot;

const MOST_UNSCANNED = 1000;

const found = new Set<ShadowRoot>();
/** Custom elements without a root, which get one when their definition arrives. */
const unupgraded = new Set<Element>();
const unscanned = new Set<Element | Root>();
const observer = new MutationObserver(take);

whileAttached((signal) => {
  forget();
  signal.addEventListener("abort", forget);
});

/** The document, then every shadow root in it. */
export function allRoots(): Root[] {
  forget();
  return knownRoots();
}

/**
 * A faster `allRoots` that scans only the nodes added since the last call. It misses a root that was newly attached to
 * an old built-in element.
 */
export function knownRoots(): Root[] {
  take(observer.takeRecords());
  for (const element of unupgraded) if (!element.isConnected || enter(element)) unupgraded.delete(element);
  for (const node of unscanned) {
    if (!node.isConnected) continue;
    if (node instanceof Element) visit(node);
    else observer.observe(node, { subtree: true, childList: true });
    const elements = node.querySelectorAll("*");
    for (let index = 0, { length } = elements; index < length; index++) visit(elements[index] as Element);
  }
  unscanned.clear();
  for (const root of found) if (!root.isConnected) found.delete(root);
  return [document, ...found];
}

function visit(element: Element): void {
  if (!enter(element) && element.localName.includes("-")) unupgraded.add(element);
}

function enter(element: Element): boolean {
  const root = shadowRootOf(element);
  if (root && !found.has(root)) unscanned.add(root);
  if (root) found.add(root);
  return !!root;
}

function take(records: MutationRecord[]): void {
  for (const { addedNodes } of records) for (const node of addedNodes) if (node instanceof Element) unscanned.add(node);
  // Many added nodes, as during a page load, lie within each other, so one full scan is cheaper.
  if (unscanned.size > MOST_UNSCANNED) forget();
}

function forget(): void {
  observer.disconnect();
  for (const set of [found, unupgraded, unscanned]) set.clear();
  unscanned.add(document);
}
