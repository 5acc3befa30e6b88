// Where the two browsers treat input differently.
import { isFirefox } from "../dom/browser.ts";

export { isFirefox };

export const isMac: boolean = navigator.platform.startsWith("Mac");

export const MOUSE_POINTER_ID: number = isFirefox ? 0 : 1;

/** How far a pressed mouse moves before it drags. */
export const DRAG_THRESHOLD: number = 4;

/** An arrow key scrolls by this many pixels. */
export const SCROLL_LINE: number = isFirefox ? 51 : 40;

/** Firefox announces an extension's editing commands with `beforeinput`, as it does a user's. */
export const commandsFireBeforeInput: boolean = isFirefox;

/** Firefox's `Selection` does not reach into text fields. */
export const selectionReachesFields: boolean = !isFirefox;

/** In Firefox the page can read only a `DataTransfer` that its own constructor made. */
export function newDataTransfer(): DataTransfer {
  const world = (window as { wrappedJSObject?: typeof globalThis }).wrappedJSObject ?? globalThis;
  return new world.DataTransfer();
}
