import type { Pointer } from "../../src/protocol/input.ts";
import { isFirefox, MOUSE_POINTER_ID } from "./browser.ts";
import { type EventFields, flagsOf } from "./events.ts";

/** `MouseEvent.buttons` for each `MouseEvent.button`. */
export const BUTTON_BITS = [1, 4, 2, 8, 16] as const;

/** For an event that no button caused. Chromium shows -1 as button 0 with `which` 0, as for a real move. */
export const NO_BUTTON: EventFields = { button: isFirefox ? 0 : -1 };

export function mouseFields({ at, top, modifiers }: Pointer, buttons: number): EventFields {
  return {
    clientX: Math.floor(at.x),
    clientY: Math.floor(at.y),
    screenX: Math.floor(window.screenX + top.x),
    screenY: Math.floor(window.screenY + top.y),
    buttons,
    ...flagsOf(modifiers),
  };
}

export function pointerFields(pointer: Pointer, buttons: number): EventFields {
  return {
    ...mouseFields(pointer, buttons),
    clientX: pointer.at.x,
    clientY: pointer.at.y,
    button: -1,
    pointerId: MOUSE_POINTER_ID,
    pointerType: "mouse",
    isPrimary: true,
    pressure: buttons ? 0.5 : 0,
  };
}

/** `click`, `auxclick` and `contextmenu` are pointer events that carry a mouse event's values. */
export function clickFields(pointer: Pointer, buttons: number): EventFields {
  return { ...mouseFields(pointer, buttons), pointerId: MOUSE_POINTER_ID, pointerType: "mouse", isPrimary: isFirefox };
}
