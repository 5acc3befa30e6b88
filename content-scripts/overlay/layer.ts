// What a driven tab shows its user: a frame, the agent's cursor and marks, and the Stop button.
import type { CursorMove } from "../../src/protocol/step.ts";
import { i18n } from "../dom/browser.ts";
import { overlay } from "../dom/overlay-state.ts";
import { attachment, notify, whileAttached } from "../dom/session.ts";
import { CURSOR_STYLE, drawCursorMoves, noteCursorMove } from "./cursor-move.ts";
import { createHost, part, raise } from "./host.ts";

// The border is four strips, because one box as large as the viewport would be repainted in full at each step.
const STYLE = `.layer { all: initial; position: fixed; top: 0; left: 0; pointer-events: none }
  .layer * { position: fixed; box-sizing: border-box }
  .hidden > * { opacity: 0 !important }
  .edge { inset: 0; background: #6a63f6 }
  .top { bottom: auto; height: 3px } .bottom { top: auto; height: 3px }
  .left { right: auto; width: 3px } .right { left: auto; width: 3px }
  button { inset: auto 0 16px; margin: auto; width: max-content; padding: 9px 16px; border: 1px solid #ffffff55;
    border-radius: 999px; background: #1c1b29; box-shadow: 0 4px 16px #0005; color: #fff;
    font: 500 13px/1 system-ui, sans-serif; cursor: pointer; pointer-events: auto }
  @media print { .layer { display: none } }`;

let layer: HTMLElement | undefined;
let button: HTMLElement | undefined;

whileAttached((signal) => {
  signal.addEventListener("abort", () => {
    overlay.host?.remove();
    overlay.host = layer = button = undefined;
    showOverlay();
  });
});

/**
 * The overlay is added once the page has settled, so that it doesn't disturb a framework that is hydrating the
 * document.
 */
export function mountOverlay(cursorMove?: CursorMove): void {
  if (window !== window.top || !(document.documentElement instanceof HTMLElement) || attachment().aborted) return;
  if (!layer?.isConnected) {
    layer = part("layer");
    button = Object.assign(part("", "button"), { textContent: `■  ${i18n.getMessage("page_stop")}`, tabIndex: -1 });
    // For assistive technology, which sends no pointer events.
    button.addEventListener("click", ({ isTrusted }) => isTrusted && notify({ type: "stop" }));
    layer.append(...["top", "right", "bottom", "left"].map((side) => part(`edge ${side}`)), button);
    overlay.host = createHost(STYLE + CURSOR_STYLE, layer);
    document.documentElement.append(overlay.host);
  }
  raise(layer);
  showOverlay();
  noteCursorMove(cursorMove);
  drawCursorMoves(layer);
}

export const showOverlay = (): void => setHidden(false);

/** Hides the overlay for the moment of a screenshot. The Stop button still takes clicks meanwhile. */
export const hideOverlay = (): void => setHidden(true);

function setHidden(hidden: boolean): void {
  if (hidden === !!overlay.hidden) return;
  overlay.hidden = hidden;
  overlay.popup?.redraw();
  layer?.classList.toggle("hidden", hidden);
}

/** Tests by position, because no event reaches the button while the page shows a modal dialog. */
export function isOnStopButton({ clientX: x, clientY: y }: MouseEvent): boolean {
  const box = button?.getBoundingClientRect();
  return !!box && x > box.left && x < box.right && y > box.top && y < box.bottom;
}
