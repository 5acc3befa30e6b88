import type { Message } from "../../src/base/message.ts";
import { ask } from "../dom/bridge.ts";
import { isFrameElement } from "../dom/frames.ts";
import { nextFrame, nextTask } from "../dom/timing.ts";
import { expectInDateField, finishDateField } from "./default-actions/date-field.ts";
import { isDateField } from "./default-actions/date-parts.ts";
import { endTypeAhead } from "./default-actions/options.ts";
import { isTextField } from "./elements.ts";
import { keyTarget } from "./focus.ts";
import { keyDown, keyUp, strokeOf } from "./keyboard.ts";

export interface Typed {
  sent: number;
  lost: number;
  why?: Message;
  left?: boolean;
}

/** One call types for at most this long, so that a slow page doesn't run into the call's deadline. */
const LONGEST_MS = 2000;
/** Typing yields this often, so that a Stop can arrive. */
const LONGEST_BURST_MS = 50;

/** Types until the time is up, or the focus leaves for another frame. */
export async function type(characters: string[], signal: AbortSignal): Promise<Typed> {
  const typed: Typed = { sent: 0, lost: 0 };
  const first = keyTarget();
  if (isDateField(first)) expectInDateField(first, characters.join(""));
  if (characters.length > 1) endTypeAhead();
  const deadline = performance.now() + LONGEST_MS;
  let burstEnds = 0;
  let calm = true;
  for (const character of characters) {
    signal.throwIfAborted();
    const target = keyTarget();
    if (isFrameElement(target)) return { ...typed, left: true };
    if (performance.now() > deadline) break;
    const stroke = { ...strokeOf(character, []), inText: characters.length > 1 };
    const expected = target instanceof HTMLInputElement && plainResult(target, character);
    const { lost } = await keyDown(stroke);
    if (performance.now() > burstEnds || !calm || target !== first || !tookQuietly(target)) {
      await nextTask();
      burstEnds = performance.now() + LONGEST_BURST_MS;
    }
    await keyUp(stroke);
    typed.sent++;
    // A page may react to a key in a timer or an animation frame, for example to open an editor, move to the next box
    // or mask the text. A person's next key would come after that, so ours waits too.
    const reworked = expected !== false && (target as HTMLInputElement).value !== expected;
    if (reworked) calm = false;
    if (keyTarget() !== target || reworked || (lost && !typed.lost)) await nextFrame().then(nextTask);
    if (lost) Object.assign(typed, { lost: typed.lost + 1, why: lost });
  }
  if (isDateField(first)) finishDateField(first);
  return typed;
}

/**
 * Whether the next key may follow in the same task, which saves a repaint. That needs a plain field, and a page that
 * started no work for this key. Rich editors track the caret through events that come in a later task.
 */
function tookQuietly(target: Element): boolean {
  return isTextField(target) && ask("busy") === false;
}

/**
 * Predicts the field's value after the key if the page doesn't interfere. Gives no value if the key fills the field.
 */
function plainResult(
  { value, selectionStart, selectionEnd, maxLength }: HTMLInputElement,
  key: string,
): string | false | undefined {
  if (selectionStart === null || selectionEnd === null) return false;
  const result = value.slice(0, selectionStart) + key + value.slice(selectionEnd);
  return result.length === maxLength ? undefined : result;
}
