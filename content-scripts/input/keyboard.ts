// The keyboard in one document: the events of each key, between which its default action runs.

import type { Message } from "../../src/base/message.ts";
import type { InputOutcome } from "../../src/protocol/input.ts";
import { isModifier } from "../../src/schema/keys.ts";
import { nextTask } from "../dom/timing.ts";
import { actOnCharacter, actOnKey, actOnRelease } from "./default-actions/keys.ts";
import { type EventFields, fire, flagsOf, type ModifierFlags } from "./events.ts";
import { announceFocus, keyTarget, useKeyboard } from "./focus.ts";
import { isCharacter, physicalKey } from "./layout.ts";
import { keyOnPicker } from "./pickers/picker.ts";

export interface Stroke extends ModifierFlags {
  key: string;
  /** Control or Meta, whichever the model meant by the platform's command key. */
  command: boolean;
  /** The key is one character of a longer text, and not a separate key press. */
  inText?: boolean;
}

/** `lost` says why a character had no effect. */
export type KeyOutcome = InputOutcome & { lost?: Message };

/** The element on which Space went down, which its release activates. */
let armed: Element | null = null;
/** The last key went to a picker, so the page sees no release of it either. */
let swallowed = false;

/** The keys that stay down between actions, each with the element that had the focus then. */
export const heldKeys = new Map<string, Element>();

export function strokeOf(key: string, held: string[]): Stroke {
  const flags = flagsOf(held);
  const { shifted, needsShift = false } = physicalKey(key);
  const command = flags.ctrlKey || flags.metaKey;
  return { ...flags, key: flags.shiftKey ? (shifted ?? key) : key, shiftKey: flags.shiftKey || needsShift, command };
}

function fieldsOf({ command: _command, inText: _inText, ...stroke }: Stroke): EventFields {
  const { code, keyCode, location } = physicalKey(stroke.key);
  return { ...stroke, code, location, keyCode, which: keyCode };
}

export async function keyDown(stroke: Stroke): Promise<KeyOutcome> {
  if (!isModifier(stroke.key)) useKeyboard();
  swallowed = !isModifier(stroke.key) && (await keyOnPicker(stroke));
  const outcome = swallowed ? {} : await press(stroke);
  announceFocus();
  return outcome;
}

async function press(stroke: Stroke): Promise<KeyOutcome> {
  const { key, command, altKey } = stroke;
  const target = keyTarget();
  if (!(await fire(target, "keydown", fieldsOf(stroke))) || isModifier(key)) return {};
  if (key === " ") armed = target;
  const outcome = await actOnKey(keyTarget(), stroke);
  if (outcome) return outcome;
  if (key !== "Enter" && (!isCharacter(key) || command || altKey)) return { unhandled: true };
  // A cluster of several code points comes from an emoji picker or an input method, which press no key for it.
  if (key === "Enter" || [...key].length === 1) {
    const charCode = key === "Enter" ? 13 : key.codePointAt(0);
    const fields = { ...fieldsOf(stroke), charCode, keyCode: charCode, which: charCode };
    if (!(await fire(keyTarget(), "keypress", fields))) return {};
  }
  return actOnCharacter(keyTarget(), stroke);
}

export async function keyUp(stroke: Stroke): Promise<void> {
  if (swallowed && !isModifier(stroke.key)) return;
  const target = keyTarget();
  const allowed = await fire(target, "keyup", fieldsOf(stroke));
  if (stroke.key !== " ") return;
  if (allowed && armed === target) await actOnRelease(target, stroke);
  armed = null;
  announceFocus();
}

/** Presses a chord's keys in order, and gives the outcome of the last. */
export async function keysDown(keys: string[], signal: AbortSignal): Promise<InputOutcome> {
  let outcome: InputOutcome = {};
  for (const [index, key] of keys.entries()) {
    signal.throwIfAborted();
    if (isModifier(key) && heldKeys.has(key)) continue;
    outcome = await keyDown(strokeOf(key, keys.slice(0, index + 1)));
    await nextTask();
  }
  return outcome;
}

export async function keysUp(keys: string[]): Promise<void> {
  for (const [index, key] of [...keys.entries()].reverse()) {
    if (!heldKeys.has(key)) await keyUp(strokeOf(key, keys.slice(0, index)));
  }
}

export function holdKey(key: string): void {
  heldKeys.set(key, keyTarget());
}

/** The gate never judges a key's release, so the release may activate only the control that got the press. */
export async function releaseKey(key: string, mayActivate: boolean): Promise<void> {
  const target = heldKeys.get(key);
  if (!target) return;
  heldKeys.delete(key);
  const stroke = strokeOf(key, [...heldKeys.keys()]);
  if (isModifier(key) || (mayActivate && target === keyTarget())) await keyUp(stroke);
  else await fire(target, "keyup", fieldsOf(stroke));
}

/** Some pages learn of a click's modifiers only from their key events. */
export async function holding<Result>(
  keys: string[],
  signal: AbortSignal,
  act: () => Promise<Result>,
): Promise<Result> {
  try {
    await keysDown(keys, signal);
    return await act();
  } finally {
    await keysUp(keys);
  }
}
