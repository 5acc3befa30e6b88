import { isFirefox } from "../../dom/browser.ts";
import { ancestry, elementAt, focusedElement } from "../../dom/tree.ts";
import { raise } from "../host.ts";

type Movable = Element & { moveBefore(node: Node, before: null): void };

/** Keeps the box on top and within reach. All outside a modal dialog is inert, so there it moves into the dialog. */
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
    // Firefox reloads the frame either way.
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

/** Its backdrop takes every hit, also where it lies in a shadow root. */
function topModal(): Element | undefined {
  const candidates = [...ancestry(elementAt({ x: 0, y: 0 })), ...ancestry(focusedElement())];
  const isModal = (element: Element): boolean => element.matches("dialog:modal");
  return candidates.find(isModal) ?? [...document.querySelectorAll("dialog")].findLast(isModal);
}
