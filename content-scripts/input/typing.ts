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

/** A slow page must not run into the call's deadline. */
const LONGEST_MS = 2000;
/** A Stop is heard between bursts. */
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
    // A page that answers a key by opening an editor, moving on to the next box or masking the text may finish that in
    // a timer or a frame, before which no hand could press the next key.
    const reworked = expected !== false && (target as HTMLInputElement).value !== expected;
    if (reworked) calm = false;
    if (keyTarget() !== target || reworked || (lost && !typed.lost)) await nextFrame().then(nextTask);
    if (lost) Object.assign(typed, { lost: typed.lost + 1, why: lost });
  }
  if (isDateField(first)) finishDateField(first);
  return typed;
}

/**
 * Whether the next key may follow in the same task, which spares the page a repaint: it began no work in answer, and the
 * field is a plain one. Rich editors follow the caret by events that come in a later task.
 */
function tookQuietly(target: Element): boolean {
  return isTextField(target) && ask("busy") === false;
}

/** What the field holds after the key if the page leaves it alone. Nothing where the key fills it up. */
function plainResult(
  { value, selectionStart, selectionEnd, maxLength }: HTMLInputElement,
  key: string,
): string | false | undefined {
  if (selectionStart === null || selectionEnd === null) return false;
  const result = value.slice(0, selectionStart) + key + value.slice(selectionEnd);
  return result.length === maxLength ? undefined : result;
}
