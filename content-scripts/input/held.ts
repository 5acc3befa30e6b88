// A button or key that stays down between actions. Whenever the run leaves the page, to wait or for good, it goes up.

import type { Pointer } from "../../src/protocol/input.ts";
import type { Point } from "../../src/schema/actions.ts";
import { whileAttached } from "../dom/session.ts";
import { heldKeys, holding, releaseKey } from "./keyboard.ts";
import { abandonPress, down, move, pressedAt } from "./mouse.ts";

/** The press that is held, or was until the run had to wait. */
let start: Pointer | undefined;

whileAttached((signal) => {
  signal.addEventListener("abort", async () => {
    const keys = [...heldKeys.keys()];
    if (start) await abandonPress();
    for (const key of keys.reverse()) await releaseKey(key, false);
  });
});

export async function holdButton(pointer: Pointer, signal: AbortSignal): Promise<void> {
  start = pointer;
  await holding(pointer.modifiers, signal, () => down(pointer, 0, 1));
}

/** Takes up the held press, again if the run had to let go of it, and says where the pointer is. */
export async function takeUpButton(last: boolean, signal: AbortSignal): Promise<Point | null> {
  if (start && !pressedAt()) {
    await move(start);
    await holdButton(start, signal);
  }
  const at = start && pressedAt();
  if (last) start = undefined;
  return at ?? null;
}
