// Tracks a button or key that stays down between actions. It is released whenever the run detaches from the page.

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

/** Continues the held press, and presses again if a wait released it. Returns where the pointer is. */
export async function takeUpButton(last: boolean, signal: AbortSignal): Promise<Point | null> {
  if (start && !pressedAt()) {
    await move(start);
    await holdButton(start, signal);
  }
  const at = start && pressedAt();
  if (last) start = undefined;
  return at ?? null;
}
