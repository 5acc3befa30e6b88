// A click on Approve, in any of our surfaces, takes the focus from the page. The page must not close its menu over
// that, and the keys that were approved must find their field.

import { isOurs, overlay } from "../dom/overlay-state.ts";
import { attachment, whileAttached, whileConnected } from "../dom/session.ts";
import { focusedElement } from "../dom/tree.ts";

type SelectionEnds = Parameters<Selection["setBaseAndExtent"]>;

let kept: { element: Element | null; ends?: SelectionEnds } | undefined;
/** The focus has left this document. */
let left = false;
/** The user has clicked or typed in the document since the run detached from it. */
let userInteracted = false;
/** The page was not told that the focus left, so it is not told that it is back. */
let blurWasHidden = false;

whileConnected((signal) => {
  [kept, left, userInteracted, blurWasHidden] = [undefined, false, false, false];
  const options = { capture: true, signal };
  for (const type of ["blur", "focusout"]) window.addEventListener(type, onBlur, options);
  for (const type of ["focus", "focusin"]) window.addEventListener(type, onFocus, options);
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, onPress, options);
});

whileAttached((signal) => {
  userInteracted = false;
  signal.addEventListener("abort", keepFocus);
});

const inPopup = (): boolean => isOurs(document.activeElement);
const isLost = (): boolean => left && document.activeElement === document.body;

export function keepFocus(): void {
  if (inPopup() || isLost()) return;
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
  const ends =
    anchorNode && focusNode ? ([anchorNode, anchorOffset, focusNode, focusOffset] as SelectionEnds) : undefined;
  kept = { element: focusedElement(), ends };
}

/**
 * Runs before an action finds its target. A frame can't tell where its focus went, so it takes the focus back only for
 * keys.
 */
export function restoreFocus(forKeys: boolean): void {
  if (!inPopup() && !(forKeys && window !== window.top && isLost())) return;
  const { element, ends } = kept ?? {};
  if (element !== document.body) (element as HTMLElement | undefined)?.focus({ preventScroll: true });
  if (inPopup()) overlay.popup?.giveBackFocus();
  // A field keeps its own selection.
  if (ends && !element?.matches("input, textarea") && isWhole(ends)) getSelection()?.setBaseAndExtent(...ends);
  left = blurWasHidden = false;
}

function isWhole([anchor, anchorOffset, focus, focusOffset]: SelectionEnds): boolean {
  const holds = (node: Node, offset: number): boolean =>
    node.isConnected && offset <= (node.nodeValue ?? node.childNodes).length;
  return holds(anchor, anchorOffset) && holds(focus, focusOffset);
}

function onBlur(event: Event): void {
  if (!event.isTrusted) return;
  left ||= event.target === window;
  const { relatedTarget } = event as FocusEvent;
  if (!attachment().aborted || userInteracted || (relatedTarget && !isOurs(relatedTarget))) return;
  blurWasHidden = true;
  event.stopImmediatePropagation();
}

function onFocus(event: Event): void {
  if (!event.isTrusted) return;
  const back = !(event.target instanceof Element) || focusedElement() === kept?.element;
  if (blurWasHidden && back) event.stopImmediatePropagation();
  if (event.type !== "focusin" || inPopup()) return;
  blurWasHidden = false;
  if (!back) keepFocus();
}

function onPress({ isTrusted, target, type }: Event): void {
  if (isOurs(target)) return;
  userInteracted ||= isTrusted;
  if (isTrusted || type === "pointerdown") left = blurWasHidden = false;
}
