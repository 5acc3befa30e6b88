// A synthetic Tab moves no focus, so this file does. As in the standard, each shadow root and slot orders its own
// contents.
// https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation

import type { Direction, InputOutcome } from "../../src/protocol/input.ts";
import { shadowRootOf } from "../dom/browser.ts";
import { hopInto, isFrameElement } from "../dom/frames.ts";
import { knownRoots, type Root } from "../dom/roots.ts";
import { ancestry } from "../dom/tree.ts";
import { enterDateField } from "./default-actions/date-field.ts";
import { isDateField } from "./default-actions/date-parts.ts";
import { selectAllIn } from "./default-actions/field-selection.ts";
import { radioGroup } from "./default-actions/radio.ts";
import { isScroller } from "./default-actions/scroll.ts";
import { editingHost, isInput, isTextField, nearest } from "./elements.ts";
import { blur, focus, focused, mayTakeFocus } from "./focus.ts";

/** Moves the focus on from `start`, or in from the document's edge. */
export async function tab(direction: Direction, start: Element | null): Promise<InputOutcome> {
  const modal = (start && nearest(start, ":modal")) ?? [...document.querySelectorAll(":modal")].at(-1);
  for (const stop of stopsAfter(start, modal ?? document.documentElement, direction === "backward")) {
    if (isSkippedRadio(stop, start) || !(await focus(stop))) continue;
    if (isFrameElement(stop)) return { tabExit: hopInto(stop) };
    if (stop instanceof HTMLInputElement && isTextField(stop) && focused() === stop) selectAllIn(stop);
    if (isDateField(stop)) enterDateField(stop, direction === "backward");
    return {};
  }
  await blur();
  return { tabExit: "parent" };
}

const NUMBERED = `[tabindex]:not([tabindex="0"], [tabindex^="-"])`;

const indexOf = (element?: Element): number => Number.parseInt(element?.getAttribute("tabindex") ?? "", 10) || 0;

/** Yields the tab stops lazily, so the whole page is walked only if it uses a positive `tabindex`. */
function* stopsAfter(start: Element | null, top: Element, backward: boolean): Generator<Element> {
  const chain = ancestry(start);
  if (knownRoots().some((root) => root.querySelector(NUMBERED))) {
    const order = byIndex([...stopsOf(top, false, chain)], document);
    if (backward) order.reverse();
    yield* order.slice(start ? order.indexOf(start) + 1 : 0);
  } else if (!start || !chain.includes(top)) yield* stopsOf(top, backward);
  else {
    for (const child of backward ? [] : childrenOf(start, false)) yield* stopsOf(child, false);
    for (const [depth, parent] of chain.slice(1, chain.indexOf(top) + 1).entries()) {
      const siblings = childrenOf(parent, backward);
      for (const next of siblings.slice(siblings.indexOf(chain[depth] as Element) + 1)) yield* stopsOf(next, backward);
      if (backward && isStop(parent)) yield parent;
    }
  }
}

/**
 * Yields the tab stops of an element and its contents. The first element of `chain` is yielded too, even if it is no
 * stop.
 */
function* stopsOf(element: Element, backward: boolean, chain: Element[] = []): Generator<Element> {
  if (element.hasAttribute("inert") || getComputedStyle(element).display === "none") {
    if (chain.includes(element)) yield chain[0] as Element;
    return;
  }
  const own = element === chain[0] || isStop(element);
  if (own && !backward) yield element;
  const root = shadowRootOf(element);
  const open = indexOf(element) >= 0 || !innerScope(element) || chain.includes(element);
  const inner = (function* () {
    for (const child of open ? childrenOf(element, backward) : []) yield* stopsOf(child, backward, chain);
  })();
  let empty = !own;
  for (const stop of root?.querySelector(NUMBERED) ? byIndex([...inner], root) : inner) {
    empty = false;
    yield stop;
  }
  if (own && backward) yield element;
  if (empty && element !== document.body && isScroller(element) && indexOf(element) >= 0) yield element;
}

/** A shadow root's stops go together, at the index of their host. */
function byIndex(stops: Element[], root: Root): Element[] {
  const rank = (stop: Element): number => {
    const index = indexOf(ancestry(stop).find((link) => link.getRootNode() === root));
    return index > 0 ? index : Number.MAX_SAFE_INTEGER;
  };
  const ranked = stops.map((stop) => ({ stop, rank: rank(stop) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ stop }) => stop);
}

function childrenOf(element: Element, backward: boolean): Element[] {
  const children = [...(innerScope(element) ?? element.children)];
  return backward ? children.reverse() : children;
}

function innerScope(element: Element): Iterable<Element> | undefined {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) return element.assignedElements();
  return shadowRootOf(element)?.children;
}

function isStop(element: Element): boolean {
  if ((!isFrameElement(element) && !mayTakeFocus(element)) || indexOf(element) < 0) return false;
  if (element.matches(":disabled, dialog:not([tabindex])") || shadowRootOf(element)?.delegatesFocus) return false;
  if (element.matches("[contenteditable]:not([tabindex], button, input)") && !editingHost(element)) return false;
  return element.checkVisibility({ visibilityProperty: true });
}

/** A group of radio buttons is one stop: the checked one, if any. */
function isSkippedRadio(stop: Element, start: Element | null): boolean {
  if (!isInput(stop, "radio") || stop.checked) return false;
  return radioGroup(stop).some((radio) => radio.checked || radio === start);
}
