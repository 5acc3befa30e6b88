// Which control an action would activate, and how.

import type { ActionOf, InputAction, Point } from "../../src/schema/actions.ts";
import type { Gesture } from "../../src/schema/inspection.ts";
import { isModifier } from "../../src/schema/keys.ts";
import { takesText } from "../controls/fields.ts";
import { controlAround, kindOf } from "../controls/kinds.ts";
import { elementAt, focusedElement } from "../dom/tree.ts";
import { pickerAt } from "../input/pickers/picker.ts";
import { defaultButtonOf, formOf, groupOf, mainButtonOf } from "./group.ts";
import { DIALOG } from "./place.ts";
import { boundTo } from "./shortcuts.ts";

export interface Activation {
  /** Absent when the action activates nothing. */
  gesture?: Gesture;
  control: Element;
  /** Where the action starts, if not at the control: the focus, or what is dragged. */
  origin?: Element;
}

const CHANGES_CHOICE = /^(.|Arrow.*|Home|End|Page.*)$/;

export function activationOf(action: InputAction): Activation {
  if (action.type === "keypress") return activationByChord(action.keys);
  if (action.type === "keyup") return { control: focusedElement() ?? document.documentElement };
  if (action.type === "type") return activationByText(action);
  // Where one of our pickers covers the page, a press sets the picker's control.
  const picked = pickerAt(action.type === "drag" ? (action.path[0] as Point) : action.at);
  if (picked)
    return { gesture: action.type === "move" || action.type === "scroll" ? undefined : "press", control: picked };
  if (action.type === "drag") return activationByDrag(action);
  const control = controlAt(action.at);
  const presses = action.type === "click" && (action.button === "left" || action.button === "middle");
  // A click on a select only opens its list.
  return presses && !(control instanceof HTMLSelectElement) ? { gesture: "press", control } : { control };
}

function controlAt(point: Point | undefined): Element {
  return controlAround((point && elementAt(point)) ?? document.documentElement);
}

function activationByDrag({ path }: ActionOf<"drag">): Activation {
  const origin = controlAt(path[0]);
  const control = controlAt(path.at(-1));
  // A drag that ends on the control where it began is a click.
  return origin === control ? { gesture: "press", control } : { gesture: "drop", control, origin };
}

function activationByText({ text, whole }: ActionOf<"type">): Activation {
  const focus = focusedElement() ?? document.documentElement;
  if (takesText(focus)) return { control: focus };
  if (focus instanceof HTMLSelectElement) return { gesture: "press", control: focus };
  if (whole) return { control: focus };
  if (text.includes(" ") && isPressable(focus)) return { gesture: "press", control: focus };
  return activationByShortcut(
    [...new Set(text.toLowerCase())].map((letter) => [letter]),
    focus,
  );
}

function activationByChord(keys: string[]): Activation {
  const focus = focusedElement() ?? document.documentElement;
  const struck = keys.filter((key) => !isModifier(key));
  const isCommand = keys.some((key) => isModifier(key) && key !== "Shift");
  const isTyping = takesText(focus);
  if (struck.includes("Enter")) return activationByEnter(focus, keys, isCommand);
  if (isTyping) {
    const bound = isCommand ? boundTo([keys]) : undefined;
    if (bound) return { gesture: "press", control: bound, origin: focus };
    // Alt+S sends in several mail and chat programs.
    return keys.includes("Alt") && struck.includes("s") ? finishing("send-chord", focus) : { control: focus };
  }
  const changes = focus.matches("select, [type=radio]") && !isCommand && struck.some((key) => CHANGES_CHOICE.test(key));
  if (changes || (struck.includes(" ") && isPressable(focus))) return { gesture: "press", control: focus };
  return activationByShortcut([keys], focus);
}

function activationByEnter(focus: Element, keys: string[], isCommand: boolean): Activation {
  const isLine = focus instanceof HTMLInputElement && !["button", "file", "opener"].includes(kindOf(focus));
  if (isCommand) {
    const bound = boundTo([keys]);
    if (bound && isPressable(bound)) return { gesture: "press", control: bound, origin: focus };
    if (!focus.matches("a[href]")) return finishing("send-chord", focus);
  }
  const active = activeDescendantOf(focus);
  if (active) return { gesture: "press", control: active, origin: focus };
  if (isLine) return finishing("enter", focus);
  if (takesText(focus)) return keys.includes("Shift") ? { control: focus } : finishing("enter", focus);
  if (isPressable(focus) || focus.matches("a[href], select")) return { gesture: "press", control: focus };
  // With the focus on no control, an open dialog takes Enter for its main button.
  const dialog = [...document.querySelectorAll(DIALOG)].findLast((each) => each.checkVisibility());
  return dialog ? { gesture: "shortcut", control: dialog, origin: focus } : activationByShortcut([keys], focus);
}

/** A key that finishes the focused field stands for its form's default button, or the main button beside it. */
function finishing(gesture: Gesture, focus: Element): Activation {
  const form = formOf(focus);
  const control = (form && defaultButtonOf(form)) ?? mainButtonOf(groupOf(focus)) ?? focus;
  return { gesture, control, origin: focus };
}

function activationByShortcut(chords: string[][], focus: Element): Activation {
  const bound = boundTo(chords);
  if (bound) return { gesture: "press", control: bound, origin: focus };
  return { gesture: "shortcut", control: activeDescendantOf(focus) ?? focus };
}

function activeDescendantOf(focus: Element): Element | null {
  const id = focus.getAttribute("aria-activedescendant");
  const active = id ? (focus.getRootNode() as Document | ShadowRoot).getElementById(id) : null;
  // Pages leave the attribute behind when the list closes.
  return active?.checkVisibility() ? active : null;
}

function isPressable(element: Element): boolean {
  return !element.matches("body, html, dialog, [role*=dialog]") && !["text", "link"].includes(kindOf(element));
}
