// The default actions of `mousedown`, which run unless the page cancels the event.

import type { Pointer } from "../../../src/protocol/input.ts";
import type { Point } from "../../../src/schema/actions.ts";
import { isDropDown, isInput, nearest } from "../elements.ts";
import { focusByMouse, focused, mayTakeFocus } from "../focus.ts";
import { suggest } from "../pickers/datalist.ts";
import { openDateTime } from "../pickers/date-time.ts";
import { openSelect } from "../pickers/select.ts";
import { pressDateField } from "./date-field.ts";
import { isDateField } from "./date-parts.ts";
import { selectByMouse } from "./mouse-selection.ts";
import { pressSpinner, spinnerAt } from "./number.ts";
import { pressRange } from "./range.ts";
import { pressResizer } from "./resize.ts";
import { pressScrollbar } from "./scrollbar.ts";
import { clearSearch, isOnClearButton } from "./search.ts";
import { pressListBox } from "./select.ts";

/** Something that a press has grabbed, such as a slider's thumb. It follows the mouse until the release. */
export interface Grip {
  move?(to: Point): unknown;
  release?(): unknown;
  /** While this is true, moving the mouse starts no HTML drag. */
  exclusive?: boolean;
  swallowsClick?: boolean;
}

export type MousePress = Pointer & {
  button: number;
  count: number /** The control whose picker this press has just closed. */;
  closed?: Element;
};

export async function pressOn(target: Element, press: MousePress): Promise<Grip | undefined> {
  const resizer = press.button === 0 && pressResizer(target, press.at);
  if (resizer) return resizer;
  const scrollbar = press.button === 0 ? pressScrollbar(target, press.at) : undefined;
  if (scrollbar) {
    if (mayTakeFocus(target)) await focusByMouse(target);
    return scrollbar;
  }
  if (press.button > 2) return undefined;
  if (press.button === 0 && isInput(target, "range")) {
    const grip = await pressRange(target, press.at);
    await focusByMouse(target);
    return grip;
  }
  const control = nearest(target, "select") ?? target;
  const action = press.button === 0 ? pressActionOf(control, target, press) : undefined;
  if (action) {
    await focusByMouse(control);
    return action();
  }
  const grip = await selectByMouse(target, press, () => focusByMouse(target));
  if (press.button === 0 && press.count === 1 && target === focused() && target !== press.closed) suggest(target);
  return grip;
}

/** Gives the left button's action on a list, date, search or number field. It runs once the control has the focus. */
function pressActionOf(
  control: Element,
  target: Element,
  press: MousePress,
): (() => Grip | undefined | Promise<Grip>) | undefined {
  // The second press of a double click would close what the first opened.
  const opens = (): boolean => (control !== press.closed || press.count > 1) && control === focused();
  if (isDropDown(control)) return () => void (opens() && openSelect(control));
  if (control instanceof HTMLSelectElement) return () => pressListBox(control, target, press);
  if (isDateField(control)) {
    return () => {
      const onButton = pressDateField(control, press.at);
      if (opens() && !control.readOnly) openDateTime(control, onButton);
      return undefined;
    };
  }
  if (isInput(control, "search") && isOnClearButton(control, press.at))
    return () => ({ release: () => clearSearch(control) });
  const by = isInput(control, "number") ? spinnerAt(control, press.at) : 0;
  return by ? () => pressSpinner(control as HTMLInputElement, by) : undefined;
}
