import type { InputAction } from "../../src/schema/actions.ts";
import { takesText } from "../controls/fields.ts";
import { focusedElement } from "../dom/tree.ts";
import { modifiersOf, type Recording, reportOf } from "./inputs.ts";
import type { Typing } from "./typing.ts";

const UNRECORDED =
  /^(Shift|Control|Alt|AltGraph|Meta|OS|CapsLock|NumLock|Dead|Process|Unidentified|ContextMenu|Audio.*)$/;
const MOVES_CARET = /^(ArrowLeft|ArrowRight|Home|End|PageUp|PageDown|Insert)$/;
const EDITING_CHORD = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete|Insert)$/i;

/** Records a key as it goes down. `before` is called ahead of a key that is an input of its own. */
export function recordKey(event: KeyboardEvent, typing: Typing, recording: Recording, before: () => void): void {
  const { key } = event;
  if (!key || UNRECORDED.test(key) || event.isComposing) return;
  const focus = focusedElement();
  const modifiers = modifiersOf(event);
  // AltGr, and Option on a Mac, type a character.
  const typesMore = event.getModifierState("AltGraph") || (modifiers.join() === "Alt" && /[^ -~]/.test(key));
  const isChord = !typesMore && modifiers.some((modifier) => modifier !== "Shift");
  const isCharacter = [...key].length === 1 && !isChord;
  if (focus && takesText(focus) && !focus.matches("[readonly]")) {
    const edits = isCharacter || key === "Backspace" || key === "Delete";
    if (edits) typing.edit(focus, isCharacter ? key : undefined);
    // What the other editing keys do to the text, `beforeinput` tells.
    if (edits || (isChord ? EDITING_CHORD.test(key) : MOVES_CARET.test(key))) return;
  }
  if (event.repeat && !key.startsWith("Arrow")) return;
  before();
  const keys = [...modifiers, key.length === 1 ? key.toLowerCase() : key];
  const action: InputAction = isCharacter && key !== " " ? { type: "type", text: key } : { type: "keypress", keys };
  const report = reportOf(action, recording.signal);
  // Most chords and function keys are the browser's. The page shows that one is its own by cancelling it.
  if ((isChord && key !== "Enter") || /^F\d/.test(key))
    setTimeout(() => event.defaultPrevented && recording.send(report));
  else recording.send(report);
}
