import { msg } from "../../src/base/message.ts";
import type { InputOutcome, Pointer } from "../../src/protocol/input.ts";
import type { Point } from "../../src/schema/actions.ts";
import { note } from "../dom/session.ts";
import { scrollFrom } from "./default-actions/scroll.ts";
import { fire, flagsOf } from "./events.ts";
import { mouseFields, NO_BUTTON } from "./mouse-fields.ts";

const LEGACY_NOTCH = -120;

export async function wheel(target: Element, pointer: Pointer, by: Point): Promise<InputOutcome> {
  const allowed = await fire(target, "wheel", {
    ...mouseFields(pointer, 0),
    ...NO_BUTTON,
    deltaX: by.x,
    deltaY: by.y,
    wheelDeltaX: Math.sign(by.x) * LEGACY_NOTCH,
    wheelDeltaY: Math.sign(by.y) * LEGACY_NOTCH,
  });
  if (!allowed) return {};
  const { shiftKey, ctrlKey, metaKey } = flagsOf(pointer.modifiers);
  if (!ctrlKey && !metaKey) return scrollFrom(target, shiftKey && !by.x ? { x: by.y, y: 0 } : by);
  note(msg("wheelZoom"));
  return {};
}
