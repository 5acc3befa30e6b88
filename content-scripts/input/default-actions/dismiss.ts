// Browsers close popovers and dialogs only for trusted input, so this file closes them for synthetic input.
// https://html.spec.whatwg.org/multipage/popover.html#popover-light-dismiss
import { knownRoots } from "../../dom/roots.ts";
import { ancestry } from "../../dom/tree.ts";
import { nearest } from "../elements.ts";
import { fire } from "../events.ts";

const LIGHT_POPOVER = ":popover-open:not([popover=manual i])";

function findAll<Found extends Element>(selector: string, roots: Iterable<Node>): Found[] {
  return [...roots].flatMap((root) => [...(root as ParentNode).querySelectorAll<Found>(selector)]);
}

/** The popovers that the element lies in or opens. */
function popoversOf(element: Element): unknown[] {
  type Invoker = Element & { popoverTargetElement?: Element; commandForElement?: Element };
  return ancestry(element).flatMap((link: Invoker) => [link, link.popoverTargetElement, link.commandForElement]);
}

export function lightDismiss(pressed: Element, released: Element): void {
  // Searching every shadow root would cost each click a walk of the whole page.
  const roots = new Set([document, ...[...ancestry(pressed), ...opened()].map((element) => element.getRootNode())]);
  const open = findAll<HTMLElement>(LIGHT_POPOVER, roots);
  const kept = [pressed, released].flatMap(popoversOf);
  // A popover that stays open also keeps open the popover that holds its button.
  for (const invoker of open.length ? findAll("[popovertarget], [commandfor]", roots).reverse() : []) {
    const [, ...targets] = popoversOf(invoker).slice(0, 3);
    if (targets.some((popover) => popover && kept.includes(popover))) kept.push(...ancestry(invoker));
  }
  for (const popover of open) if (!kept.includes(popover)) popover.togglePopover(false);
  lastPressed = pressed;
}

let lastPressed: Element | null = null;

/** An open popover was most likely opened by the previous press, so the search starts from that element. */
const opened = (): Element[] => (lastPressed?.isConnected ? ancestry(lastPressed) : []);

/** Escape closes the topmost popover or dialog. */
export async function closeTopmost(focus: Element): Promise<boolean> {
  const closable = `${LIGHT_POPOVER}, dialog:modal, dialog[open]:is([closedby=any i], [closedby=closerequest i])`;
  const roots = knownRoots();
  const top =
    findAll<HTMLElement>(LIGHT_POPOVER, roots).at(-1) ??
    nearest(focus, closable) ??
    findAll<HTMLElement>(closable, roots).at(-1);
  if (!top) return false;
  if (top.matches(":popover-open")) top.hidePopover();
  else await requestClose(top as HTMLDialogElement);
  return true;
}

/** A press on the backdrop of a dialog that allows it. */
export async function dismissByBackdrop(target: Element, { x, y }: { x: number; y: number }): Promise<void> {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open][closedby=any i]")) {
    const box = dialog.getBoundingClientRect();
    const within = x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    if (target === dialog ? !within : !ancestry(target).includes(dialog)) await requestClose(dialog);
  }
}

async function requestClose(dialog: HTMLDialogElement): Promise<void> {
  if (!dialog.matches("[closedby=none i]") && (await fire(dialog, "cancel"))) dialog.close();
}
