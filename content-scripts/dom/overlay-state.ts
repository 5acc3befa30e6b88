// The state that a run's content script shares with the script of the in-page popup. The two are injected separately
// into one isolated world, which the page cannot see.
import type { Mounting } from "../../src/protocol/in-page.ts";

export interface PopupBox {
  host: HTMLElement;
  /** Follows `Overlay.hidden`. */
  redraw(): void;
  /** Returns the focus to whatever had it before the popup opened. */
  giveBackFocus(): void;
  /** Lets a hit test find the page beneath. */
  lookPast<Result>(test: () => Result): Result;
  close(): void;
}

interface Overlay {
  /** Holds the cursor, the marks and the Stop button. */
  host?: HTMLElement;
  popup?: PopupBox;
  /** The hosts of what is shown while the user points or records. */
  bars?: Set<EventTarget>;
  openPopup?(mounting: Mounting): void;
  /** A screenshot is about to be taken. */
  hidden?: boolean;
}

export interface OverlayGlobals {
  tabhandOverlay?: Overlay;
}

(globalThis as OverlayGlobals).tabhandOverlay ??= {};
export const overlay = (globalThis as OverlayGlobals).tabhandOverlay as Overlay;

/** Whether the target belongs to Tabhand's own overlay, which is for the user. The agent neither sees nor clicks it. */
export function isOurs(target: EventTarget | null): boolean {
  return !!target && (target === overlay.host || target === overlay.popup?.host || !!overlay.bars?.has(target));
}

export function pastPopup<Result>(test: () => Result): Result {
  return overlay.popup ? overlay.popup.lookPast(test) : test();
}
