import type { ButtonNumber, inputMethods, Pointer } from "../../src/protocol/input.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import { hopInto, isFrameElement } from "../dom/frames.ts";
import { nextFrame, nextTask } from "../dom/timing.ts";
import { offer, takeCopied } from "./default-actions/clipboard.ts";
import { Drag } from "./default-actions/drag-and-drop.ts";
import { scrollFrom } from "./default-actions/scroll.ts";
import { focus, focused, keyTarget, useKeyboard } from "./focus.ts";
import { leavePicker, pickerAt, scrollPicker } from "./pickers/picker.ts";
import "./gestures.ts";
import { holdButton, takeUpButton } from "./held.ts";
import { holding, holdKey, keysDown, keysUp, releaseKey } from "./keyboard.ts";
import { aim, cargo, down, hit, leave, move, up } from "./mouse.ts";
import { applyFetchedSheet, takeUnreadSheets } from "./pseudo-classes.ts";
import { tab } from "./tab-order.ts";
import { type } from "./typing.ts";
import { wheel } from "./wheel.ts";

/** Lets the page's zero-delay timers run, as they would between two events from a real hand. */
async function pause(): Promise<void> {
  await nextTask();
  if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
}

async function clickTimes(
  pointer: Pointer,
  button: ButtonNumber,
  count: number,
  signal: AbortSignal,
): Promise<boolean> {
  // A choice closes the picker, and a second press would fall on the page beneath.
  const times = pickerAt(pointer.at) ? 1 : count;
  let unhandled = false;
  for (let nth = 1; nth <= times; nth++) {
    if (nth > 1) await pause();
    signal.throwIfAborted();
    await down(pointer, button, nth);
    await pause();
    signal.throwIfAborted();
    unhandled = await up(pointer);
  }
  return unhandled;
}

export const inputHandlers: Handlers<typeof inputMethods> = {
  async mouseMove(pointer, signal) {
    signal.throwIfAborted();
    await move(pointer);
    const target = hit(pointer.at);
    return {
      hop: isFrameElement(target) && !pickerAt(pointer.at) ? hopInto(target) : null,
      unreadSheets: takeUnreadSheets(),
    };
  },
  mouseLeave: leave,
  async click({ button, count, ...pointer }, signal) {
    const unhandled = await holding(pointer.modifiers, signal, () => clickTimes(pointer, button, count, signal));
    return { unhandled, copied: takeCopied() };
  },
  async wheel({ by, ...pointer }, signal) {
    signal.throwIfAborted();
    if (pickerAt(pointer.at)) {
      scrollPicker(by.y);
      return {};
    }
    await leavePicker();
    const outcome = await holding(pointer.modifiers, signal, async () => wheel(await aim(pointer), pointer, by));
    await aim(pointer);
    // The page hears of the scroll only in its next frame, so no screenshot may come before that.
    void nextFrame();
    return outcome;
  },
  scrollAround: ({ at, by }) => scrollFrom(at ? hit(at) : keyTarget(), by),
  provideStyleSheets(sheets) {
    for (const { url, text } of sheets) applyFetchedSheet(url, text);
  },

  async dragStart(pointer, signal) {
    signal.throwIfAborted();
    await keysDown(pointer.modifiers, signal);
    await down(pointer, 0, 1);
    await nextFrame();
  },
  async dragMove(pointer, signal) {
    signal.throwIfAborted();
    await move(pointer);
    await nextFrame();
    return cargo();
  },
  async dragEnd({ effect, ...pointer }, signal) {
    signal.throwIfAborted();
    await up(pointer, effect);
    await keysUp(pointer.modifiers);
  },
  drop({ cargo, ...pointer }, signal) {
    signal.throwIfAborted();
    return Drag.receive(cargo, pointer);
  },

  holdButton,
  takeUpButton: ({ last }, signal) => takeUpButton(last, signal),
  releaseKey: ({ key }) => releaseKey(key, true),

  async focusFrameAt(at) {
    await leavePicker();
    if (hit(at) !== focused()) await focus(hit(at));
  },
  async keysDown({ keys, clip, andUp }, signal) {
    offer(clip);
    const outcome = await keysDown(keys, signal);
    const released = andUp && !outcome.scroll && !outcome.tabExit;
    if (released) {
      await pause();
      await keysUp(keys);
      offer(undefined);
    }
    return { ...outcome, released, copied: takeCopied() };
  },
  // Keys are released even after Stop, so that the page is not left with a key held.
  async keysUp({ keys, hold }, signal) {
    if (hold && !signal.aborted) holdKey(hold);
    await keysUp(keys);
    offer(undefined);
    return { copied: takeCopied() };
  },
  takeCopied: () => ({ copied: takeCopied() }),
  tab({ direction, from }) {
    useKeyboard();
    return tab(direction, from === "focus" ? focused() : null);
  },
  type: ({ characters }, signal) => type(characters, signal),
};
