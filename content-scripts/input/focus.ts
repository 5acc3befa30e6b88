// While another window or the toolbar popup has the focus, browsers move `activeElement` but fire no focus events. This
// file then fires those events itself.

import { listen } from "../dom/bridge.ts";
import { isFirefox, shadowRootOf } from "../dom/browser.ts";
import { isFrameElement } from "../dom/frames.ts";
import { whileAttached } from "../dom/session.ts";
import { ancestry, focusedElement } from "../dom/tree.ts";
import { editContextOf } from "./default-actions/edit-context.ts";
import { editingHost, isTextField } from "./elements.ts";
import { create, microtasks } from "./events.ts";
import { mark } from "./pseudo-classes.ts";

/** The element that the page believes to have the focus. */
let announced: Element | null = null;
/** The focus state for which the attributes that imitate `:focus` were last set. */
let drawn = "";
let lastDevice: "mouse" | "keyboard" = "mouse";
/** Where the last click fell, from which Tab and the scrolling keys start while nothing has the focus. */
let clicked: Element | null = null;

whileAttached((signal) => {
  announced = focused();
  drawn = "";
  const follow = (event: Event): void => {
    if (event.isTrusted && event.target !== window)
      [announced, drawn] = [event.type === "focus" ? focused() : null, ""];
  };
  for (const type of ["focus", "blur"]) window.addEventListener(type, follow, { capture: true, signal });
  listen("focus-moved", announceFocus, signal);
});

/** Gives the focused element, or null where `activeElement` is the body only because nothing has the focus. */
export function focused(): Element | null {
  const element = focusedElement();
  return element === document.body && !document.body?.matches("[contenteditable], [tabindex]") ? null : element;
}

export function keyTarget(): Element {
  return focusedElement() ?? document.documentElement;
}

export function startingPoint(): Element | null {
  return focused() ?? (clicked?.isConnected ? clicked : null);
}

export function useKeyboard(): void {
  lastDevice = "keyboard";
}

/** Says whether the element took the focus, even if a listener has passed it on since. */
export async function focus(element: Element): Promise<boolean> {
  const before = focusedElement();
  const byMouse = lastDevice === "mouse";
  let heard = false;
  const hear = (): boolean => (heard = true);
  element.addEventListener("focus", hear);
  (element as HTMLElement).focus({ preventScroll: byMouse, focusVisible: showsRing(element) } as FocusOptions);
  element.removeEventListener("focus", hear);
  const took = heard || focusedElement() !== before || before === element;
  announceFocus();
  await microtasks();
  return took;
}

export async function blur(): Promise<void> {
  const element = focused() as HTMLElement | null;
  element?.blur();
  if (isFrameElement(element)) window.focus();
  announceFocus();
  await microtasks();
}

const FOCUSABLE = `a[href], area[href], button, input, select, textarea, summary, dialog, audio[controls], video[controls],
  [tabindex], [contenteditable]`;

export function mayTakeFocus(element: Element): boolean {
  const host = editingHost(element);
  if (host) return host === element || element.matches("[tabindex], button");
  return element.matches(FOCUSABLE) || !!editContextOf(element);
}

/** What a mouse press does: the nearest element that can take the focus gets it, or nothing has it. */
export async function focusByMouse(target: Element): Promise<void> {
  lastDevice = "mouse";
  clicked = target;
  for (const element of ancestry(target)) {
    if (isFirefox && element instanceof HTMLAreaElement) continue;
    const delegates = shadowRootOf(element)?.delegatesFocus;
    if (delegates && ancestry(focused()).includes(element)) return;
    if ((delegates || mayTakeFocus(element)) && (await focus(element))) return;
  }
  await blur();
}

/** Fires the focus events for any move of the focus that the browser did not announce. */
export function announceFocus(): void {
  const [from, to] = [announced, focused()];
  announced = to;
  const silent = !document.hasFocus();
  const drawing = `${silent} ${lastDevice}`;
  if (from === to && drawing === drawn) return;
  drawn = drawing;
  const shown = silent && to && !isFrameElement(to) ? [to] : [];
  mark("focus", shown);
  mark("focus-visible", shown.filter(showsRing));
  mark("focus-within", shown.flatMap(ancestry));
  if (from === to || !silent) return;
  if (from?.isConnected && !isFrameElement(from)) {
    for (const name of ["blur", "focusout"] as const) from.dispatchEvent(create(name, { relatedTarget: to }));
  }
  for (const name of ["focus", "focusin"] as const) {
    if (announced === to) shown[0]?.dispatchEvent(create(name, { relatedTarget: from }));
  }
}

function showsRing(element: Element): boolean {
  return lastDevice === "keyboard" || isTextField(element) || !!editingHost(element);
}
