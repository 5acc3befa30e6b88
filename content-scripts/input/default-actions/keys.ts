// The default actions of keys, which run after `keydown`, `keypress` or `keyup` unless the page cancels the event.

import { msg } from "../../../src/base/message.ts";
import { isFirefox } from "../browser.ts";
import { isInput, isTextField } from "../elements.ts";
import { fire } from "../events.ts";
import { startingPoint } from "../focus.ts";
import type { KeyOutcome, Stroke } from "../keyboard.ts";
import { suggest } from "../pickers/datalist.ts";
import { showPicker } from "../pickers/open.ts";
import { tab } from "../tab-order.ts";
import { commitEdit } from "./change.ts";
import { clickByKey, openContextMenu } from "./click.ts";
import { characterOnDateField, isOnDateButton, keyOnDateField } from "./date-field.ts";
import { isDateField } from "./date-parts.ts";
import { closeTopmost } from "./dismiss.ts";
import { edit } from "./editing.ts";
import { keyOnNumber } from "./number.ts";
import { keyOnRadio } from "./radio.ts";
import { keyOnRange } from "./range.ts";
import { scrollByKey } from "./scroll.ts";
import { clearSearch } from "./search.ts";
import { characterOnSelect, keyOnSelect } from "./select.ts";
import { submitImplicitly } from "./submit.ts";
import { isEditable, keyOnText } from "./text-keys.ts";

const BUTTON =
  "button, summary, input:is([type=button i], [type=submit i], [type=reset i], [type=image i], [type=file i], [type=color i])";
const PRESSED_BY_SPACE = `${BUTTON}, input:is([type=checkbox i], [type=radio i])`;
const PRESSED_BY_ENTER = `${BUTTON}, area[href]`;

/** Resolves to undefined if the key has no action on `keydown`. The key may then still type a character. */
export async function actOnKey(target: Element, stroke: Stroke): Promise<KeyOutcome | undefined> {
  const { key, shiftKey, command, altKey } = stroke;
  if (await keyOnControl(target, stroke)) return {};
  if (await keyOnText(target, stroke)) {
    if (key === "Backspace" || key === "Delete") suggest(target);
    return {};
  }
  if (key === "Tab" && !command && !altKey) return tab(shiftKey ? "backward" : "forward", startingPoint());
  if (key === "Enter" && !isFirefox && target.matches("a[href]:read-only")) {
    await clickByKey(target, stroke);
    return {};
  }
  if (key === "Escape") return { unhandled: !(await closeTopmost(target)) };
  if (key === "ContextMenu" || (key === "F10" && shiftKey)) {
    const { x, y, width, height } = target.getBoundingClientRect();
    await openContextMenu(target, { clientX: x + width / 2, clientY: y + height / 2 });
    return {};
  }
  return key === " " ? undefined : scrollByKey(startingPoint(), stroke);
}

async function keyOnControl(target: Element, stroke: Stroke): Promise<boolean> {
  const { key, altKey, command } = stroke;
  if (target instanceof HTMLSelectElement) return keyOnSelect(target, stroke);
  if (command || !(target instanceof HTMLInputElement)) return false;
  if (
    isDateField(target)
      ? key === "F4" || (altKey && key === "ArrowDown")
      : target.list && key === "ArrowDown" && isTextField(target)
  ) {
    showPicker(target);
    return true;
  }
  if (altKey) return false;
  if (isDateField(target)) return keyOnDateField(target, stroke);
  if (isInput(target, "number")) return keyOnNumber(target, stroke);
  if (isInput(target, "search") && key === "Escape") return clearSearch(target);
  if (isInput(target, "range")) return keyOnRange(target, stroke);
  if (isInput(target, "radio")) return keyOnRadio(target, stroke);
  return false;
}

export async function actOnCharacter(target: Element, stroke: Stroke): Promise<KeyOutcome> {
  const { key } = stroke;
  if (target instanceof HTMLSelectElement) {
    await characterOnSelect(target, stroke);
    return {};
  }
  if (isDateField(target) && !target.readOnly && (key !== "Enter" || isOnDateButton(target))) {
    if (key === "Enter" || (key === " " && !stroke.inText)) showPicker(target);
    else await characterOnDateField(target, key);
    return {};
  }
  if (key === "Enter") {
    await enter(target, stroke);
    return {};
  }
  if (isEditable(target)) {
    await edit(target, { inputType: "insertText", data: key });
    suggest(target);
    return {};
  }
  // Some read-only fields take no focus.
  if (startingPoint()?.matches(":is(input, textarea)[readonly]")) return { lost: msg("readOnly") };
  if (key === " " && target.matches(PRESSED_BY_SPACE)) return {};
  const lost = msg("noField");
  return { lost, ...(key === " " ? scrollByKey(startingPoint(), stroke) : {}) };
}

async function enter(target: Element, stroke: Stroke): Promise<void> {
  // Firefox follows a link by itself, on any `keypress`.
  if (target.matches("a[href]:read-only")) return;
  if (target.matches(PRESSED_BY_ENTER)) return clickByKey(target, stroke);
  if (target instanceof HTMLInputElement) {
    if (isTextField(target) && !target.readOnly) {
      if (!(await fire(target, "beforeinput", { inputType: "insertLineBreak" }))) return;
      await commitEdit(target);
    }
    await submitImplicitly(target, stroke);
    if (isInput(target, "search") && !isFirefox) await fire(target, "search");
  } else if (isEditable(target) && !stroke.command && !stroke.altKey) {
    const plain = isTextField(target) || (target as HTMLElement).contentEditable === "plaintext-only";
    await edit(target, { inputType: plain || stroke.shiftKey ? "insertLineBreak" : "insertParagraph" });
  }
}

export async function actOnRelease(target: Element, stroke: Stroke): Promise<void> {
  if (target.matches(PRESSED_BY_SPACE) && !target.matches("[type=radio i]:checked")) await clickByKey(target, stroke);
}
