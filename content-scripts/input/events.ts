// Each event's class and flags. Every field goes to the constructor, since the page's world sees nothing else.
import type { Modifier } from "../../src/schema/actions.ts";

const LOUD = { bubbles: true, cancelable: true, composed: true };
const FINAL = { ...LOUD, cancelable: false };
const QUIET = { bubbles: false, cancelable: false, composed: false };

const EVENTS = {
  pointerover: [PointerEvent, LOUD],
  pointerenter: [PointerEvent, QUIET],
  pointerout: [PointerEvent, LOUD],
  pointerleave: [PointerEvent, QUIET],
  pointermove: [PointerEvent, LOUD],
  pointerdown: [PointerEvent, LOUD],
  pointerup: [PointerEvent, LOUD],
  pointercancel: [PointerEvent, FINAL],
  gotpointercapture: [PointerEvent, FINAL],
  lostpointercapture: [PointerEvent, FINAL],
  mouseover: [MouseEvent, LOUD],
  mouseenter: [MouseEvent, QUIET],
  mouseout: [MouseEvent, LOUD],
  mouseleave: [MouseEvent, QUIET],
  mousemove: [MouseEvent, LOUD],
  mousedown: [MouseEvent, LOUD],
  mouseup: [MouseEvent, LOUD],
  click: [PointerEvent, LOUD],
  auxclick: [PointerEvent, LOUD],
  contextmenu: [PointerEvent, LOUD],
  dblclick: [MouseEvent, LOUD],
  wheel: [WheelEvent, LOUD],
  dragstart: [DragEvent, LOUD],
  drag: [DragEvent, LOUD],
  dragenter: [DragEvent, LOUD],
  dragover: [DragEvent, LOUD],
  dragleave: [DragEvent, FINAL],
  drop: [DragEvent, LOUD],
  dragend: [DragEvent, FINAL],
  keydown: [KeyboardEvent, LOUD],
  keypress: [KeyboardEvent, LOUD],
  keyup: [KeyboardEvent, LOUD],
  beforeinput: [InputEvent, LOUD],
  input: [InputEvent, FINAL],
  copy: [ClipboardEvent, LOUD],
  cut: [ClipboardEvent, LOUD],
  paste: [ClipboardEvent, LOUD],
  focus: [FocusEvent, { ...FINAL, bubbles: false }],
  blur: [FocusEvent, { ...FINAL, bubbles: false }],
  focusin: [FocusEvent, FINAL],
  focusout: [FocusEvent, FINAL],
  change: [Event, { ...QUIET, bubbles: true }],
  search: [Event, { ...QUIET, bubbles: true }],
  selectstart: [Event, { ...LOUD, composed: false }],
  cancel: [Event, { ...QUIET, cancelable: true }],
} as const;

export type EventName = keyof typeof EVENTS;

/** The fields of all the classes above, some of them known to one browser only. */
export type EventFields = PointerEventInit &
  WheelEventInit &
  KeyboardEventInit &
  InputEventInit &
  ClipboardEventInit & { wheelDeltaX?: number; wheelDeltaY?: number };

export function create(name: EventName, fields: EventFields = {}): Event {
  const [Class, flags] = EVENTS[name];
  return new Class(name, { ...flags, view: window, ...fields });
}

/** Resolves to false where the page cancelled the event. */
export function fire(target: EventTarget, name: EventName, fields?: EventFields): Promise<boolean> {
  return dispatch(target, create(name, fields));
}

export async function dispatch(target: EventTarget, event: Event): Promise<boolean> {
  const allowed = target.dispatchEvent(event);
  await microtasks();
  return allowed;
}

const MICROTASK_DEPTH = 12;

/**
 * Lets the page's promises run, in which frameworks render, as they do after a real event. A whole task would also
 * let its timers run, and pages count on those coming after the default action.
 */
export async function microtasks(): Promise<void> {
  for (let turn = 0; turn < MICROTASK_DEPTH; turn++) await undefined;
}

/** The plain `input` of a control that holds no text. */
export function fireInput(control: Element): Promise<boolean> {
  return dispatch(control, new Event("input", FINAL));
}

export async function fireInputAndChange(control: Element): Promise<void> {
  await fireInput(control);
  await fire(control, "change");
}

export interface ModifierFlags {
  shiftKey: boolean;
  ctrlKey: boolean;
  altKey: boolean;
  metaKey: boolean;
}

export function flagsOf(held: readonly (Modifier | string)[]): ModifierFlags {
  return {
    shiftKey: held.includes("Shift"),
    ctrlKey: held.includes("Control"),
    altKey: held.includes("Alt"),
    metaKey: held.includes("Meta"),
  };
}
