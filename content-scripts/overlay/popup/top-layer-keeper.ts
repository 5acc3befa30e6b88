import { isFirefox } from "../../dom/browser.ts";
import { ancestry, elementAt, focusedElement } from "../../dom/tree.ts";
import { raise } from "../host.ts";

type Movable = Element & { moveBefore(node: Node, before: null): void };

/**
 * Keeps the in-page popup on top and usable. Everything outside a modal dialog is inert, so the popup moves into one.
 * https://html.spec.whatwg.org/multipage/interaction.html#modal-dialogs-and-inert-subtrees
 */
export class TopLayerKeeper {
  constructor(
    private readonly host: HTMLElement,
    private readonly box: HTMLElement,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    window.addEventListener(
      "toggle",
      (event) => this.tend(event.newState === "open" && isOnTop(event.target)),
      options,
    );
    this.tend();
  }

  tend(covered = false): void {
    const { host, box } = this;
    const parent = topModal() ?? document.documentElement;
    const moves = host.parentNode !== parent;
    // `moveBefore` keeps the frame loaded, except in Firefox, which reloads it either way.
    if (moves && host.isConnected && !isFirefox) (parent as Movable).moveBefore(host, null);
    else if (moves) parent.append(host);
    if (moves || covered || !box.matches(":popover-open")) raise(box);
    // A page's zoom reaches even into the top layer.
    box.style.zoom = String(1 / (parent.currentCSSZoom || 1));
  }
}

function isOnTop(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(":popover-open, :modal");
}

/**
 * Finds the topmost modal dialog by a hit test, because its backdrop takes every hit, even from inside a shadow root.
 */
function topModal(): Element | undefined {
  const candidates = [...ancestry(elementAt({ x: 0, y: 0 })), ...ancestry(focusedElement())];
  const isModal = (element: Element): boolean => element.matches("dialog:modal");
  return candidates.find(isModal) ?? [...document.querySelectorAll("dialog")].findLast(isModal);
}
