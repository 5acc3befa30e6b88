// The mouse in one document: what is held, and the events of each move, press and release.

import type { ButtonNumber, DragData, Pointer } from "../../src/protocol/input.ts";
import type { Point } from "../../src/schema/actions.ts";
import { isFrameElement } from "../dom/frames.ts";
import { whileAttached } from "../dom/session.ts";
import { ancestry, elementAt } from "../dom/tree.ts";
import { DRAG_THRESHOLD, isFirefox } from "./browser.ts";
import { click, openContextMenu } from "./default-actions/click.ts";
import { dismissByBackdrop, lightDismiss } from "./default-actions/dismiss.ts";
import { Drag, draggableAround } from "./default-actions/drag-and-drop.ts";
import { type Grip, pressOn } from "./default-actions/press.ts";
import { disabledAround } from "./elements.ts";
import { fire } from "./events.ts";
import { announceFocus, focusByMouse } from "./focus.ts";
import { type HoverKind, hover } from "./hover.ts";
import { BUTTON_BITS, clickFields, mouseFields, NO_BUTTON, pointerFields } from "./mouse-fields.ts";
import { leavePicker, pickerAt, pickingFor, pressPicker } from "./pickers/picker.ts";
import { allowCapture, endCapture, settleCapture } from "./pointer-capture.ts";

interface HeldPress {
  button: ButtonNumber;
  count: number;
  target: Element;
  start: Pointer;
  /**
   * A cancelled `pointerdown` stops the mouse events until the release.
   * https://w3c.github.io/pointerevents/#compatibility-mapping-with-mouse-events
   */
  pointerOnly: boolean;
  draggable?: Element;
  drag?: Drag;
  grip?: Grip;
}

let press: HeldPress | undefined;
let last: Pointer | undefined;

whileAttached(() => {
  press = undefined;
});

const buttons = (): number => (press ? BUTTON_BITS[press.button] : 0);

export const hit = (at: Point): Element => elementAt(at) ?? document.documentElement;

/** Brings the hover up to date, and gives the element that gets the pointer's next event. */
export async function aim(pointer: Pointer, kinds?: HoverKind[]): Promise<Element> {
  last = pointer;
  const captor = await settleCapture(pointerFields(pointer, buttons()), (target) => cross(target, pointer));
  const target = captor ?? hit(pointer.at);
  await cross(target, pointer, kinds);
  return target;
}

export async function leave(): Promise<void> {
  if (last) await cross(null, last);
}

async function cross(
  target: Element | null,
  pointer: Pointer,
  kinds: HoverKind[] = ["pointer", "mouse"],
): Promise<void> {
  const mouse = { ...mouseFields(pointer, buttons()), ...(press ? {} : NO_BUTTON) };
  for (const kind of kinds) await hover(kind, target, kind === "mouse" ? mouse : pointerFields(pointer, buttons()));
}

export async function move(pointer: Pointer): Promise<void> {
  if (press?.drag) return press.drag.moveTo(pointer);
  if (!press && pickerAt(pointer.at)) return;
  const from = last?.top ?? pointer.top;
  const movement = { movementX: Math.round(pointer.top.x - from.x), movementY: Math.round(pointer.top.y - from.y) };
  // Firefox is done with all the pointer events before the first mouse event.
  const target = await aim(pointer, isFirefox ? ["pointer"] : undefined);
  const inFrame = isFrameElement(target) && !press;
  const fields = { ...pointerFields(pointer, buttons()), ...movement };
  // Drawing surfaces read only the coalesced events.
  const coalescedEvents = [new PointerEvent("pointermove", fields)];
  if (!inFrame) await fire(target, "pointermove", { ...fields, coalescedEvents });
  if (isFirefox) await cross(target, pointer, ["mouse"]);
  if (!inFrame && !press?.pointerOnly) {
    await fire(target, "mousemove", { ...mouseFields(pointer, buttons()), ...movement, ...(press ? {} : NO_BUTTON) });
  }
  if (press?.draggable) await tryDragging(press, press.draggable, pointer);
  else await press?.grip?.move?.(pointer.at);
}

async function tryDragging(held: HeldPress, source: Element, pointer: Pointer): Promise<void> {
  if (Math.hypot(pointer.at.x - held.start.at.x, pointer.at.y - held.start.at.y) < DRAG_THRESHOLD) return;
  held.draggable = undefined;
  held.drag = await Drag.start(source, held.start);
  if (!held.drag) return;
  const fields = { ...pointerFields(pointer, 0), button: 0, clientX: 0, clientY: 0 };
  await fire(held.target, "pointercancel", fields);
  await endCapture(fields);
  await hover("pointer", null, fields);
  await held.drag.moveTo(pointer);
}

/** What the HTML drag under way carries, if there is one. */
export function cargo(): DragData | null {
  return press?.drag?.cargo() ?? null;
}

export async function down(pointer: Pointer, button: ButtonNumber, count: number): Promise<void> {
  if (pickerAt(pointer.at)) return button === 0 ? pressPicker(pointer.at) : undefined;
  const closed = pickingFor();
  await leavePicker();
  const chain = ancestry(await aim(pointer));
  // A listener may remove the target, whose events then go to what is left of its ancestors.
  const target = (): Element => chain.find((element) => element.isConnected) ?? document.documentElement;
  const held: HeldPress = { button, count, target: target(), start: pointer, pointerOnly: false };
  press = held;
  allowCapture();
  held.pointerOnly = !(await fire(target(), "pointerdown", { ...pointerFields(pointer, buttons()), button }));
  if (isFirefox) held.target = target();
  const fields = { ...mouseFields(pointer, buttons()), button, detail: count };
  const disabled = disabledAround(target());
  if (disabled) await focusByMouse(disabled);
  else if (!held.pointerOnly && (await fire(target(), "mousedown", fields))) {
    if (button === 0 && count === 1) held.draggable = draggableAround(target());
    held.grip = await pressOn(target(), { ...pointer, button, count, closed });
    if (held.grip?.exclusive) held.draggable = undefined;
  }
  if (button === 2) await openContextMenu(hit(pointer.at), { ...clickFields(pointer, buttons()), button });
  announceFocus();
}

/** Where the pointer is in the top page, while the button is down. */
export function pressedAt(): Point | undefined {
  return press && last?.top;
}

/** Lets go where the press began, so that nothing is clicked or dropped. */
export async function abandonPress(): Promise<void> {
  const held = press;
  if (!held) return;
  held.draggable = undefined;
  await move(held.start);
  held.grip = { ...held.grip, swallowsClick: true };
  await up(held.start, "none");
}

/** Resolves to false where the page cancelled the release. `effect` is that of a drop in another document. */
export async function up(pointer: Pointer, effect?: string): Promise<boolean> {
  const held = press;
  if (!held) return false;
  if (held.drag) {
    press = undefined;
    await held.drag.end(pointer, effect);
    return false;
  }
  const target = await aim(pointer);
  const captured = await settleCapture(pointerFields(pointer, 0));
  press = undefined;
  const { button, count: detail } = held;
  lightDismiss(held.target, target);
  if (held.target === target) await dismissByBackdrop(target, pointer.at);
  let allowed = await fire(target, "pointerup", { ...pointerFields(pointer, 0), button });
  const releaseCapture = (): Promise<void> => endCapture({ ...pointerFields(pointer, 0), button });
  if (isFirefox) await releaseCapture();
  if (!held.pointerOnly && !disabledAround(target)) {
    allowed = (await fire(target, "mouseup", { ...mouseFields(pointer, 0), button, detail })) && allowed;
  }
  await releaseCapture();
  await held.grip?.release?.();
  const around = held.target.isConnected ? ancestry(held.target) : [];
  const common = captured ?? ancestry(target).find((element) => around.includes(element));
  if (common?.isConnected && !held.grip?.swallowsClick && !disabledAround(common)) {
    await click(common, { ...clickFields(pointer, 0), button, detail });
    if (button === 0 && detail === 2) await fire(common, "dblclick", { ...mouseFields(pointer, 0), detail });
  }
  if (captured) await aim(pointer);
  announceFocus();
  return allowed;
}
