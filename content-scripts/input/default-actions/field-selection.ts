// The selection of an input or textarea. Email and number fields hide theirs, so this file keeps track of it there.
// https://html.spec.whatwg.org/multipage/input.html#concept-input-apply
import { listen } from "../../dom/bridge.ts";
import { whileAttached } from "../../dom/session.ts";
import { isTextField, type TextField } from "../elements.ts";
import { followInward } from "../propagation.ts";

export interface Span {
  anchor: number;
  focus: number;
}

const tracked = new WeakMap<TextField, Span & { value: string }>();

let selectedByPage: Element | undefined;

whileAttached((signal) => {
  const follow = (field: Element): void => {
    selectedByPage = field;
    if (isTextField(field)) track(field, 0, field.value.length);
  };
  listen("selected", (_, event) => followInward(event, follow), signal);
});

/** Whether the page selected text in the field meanwhile, as many do on `focus`. */
export async function pageSelects(field: TextField, meanwhile: () => Promise<void>): Promise<boolean> {
  selectedByPage = undefined;
  await meanwhile();
  return selectedByPage === field;
}

export function spanIn(field: TextField): Span {
  const { selectionStart: start, selectionEnd: end, value } = field;
  if (start !== null && end !== null) {
    return field.selectionDirection === "backward" ? { anchor: end, focus: start } : { anchor: start, focus: end };
  }
  const known = tracked.get(field);
  return known?.value === value ? known : { anchor: value.length, focus: value.length };
}

export function selectIn(field: TextField, { anchor, focus }: Span): void {
  const { type, value } = field;
  const hidden = field.selectionStart === null;
  if (hidden) track(field, anchor, focus);
  if (hidden && !value) return;
  // A selection that was set in a text field outlasts the change of type.
  if (hidden) field.setAttribute("type", "text");
  field.setSelectionRange(Math.min(anchor, focus), Math.max(anchor, focus), focus < anchor ? "backward" : "forward");
  if (hidden) field.setAttribute("type", type);
}

export function selectAllIn(field: TextField): void {
  field.select();
  track(field, 0, field.value.length);
}

/**
 * Runs an edit and works out the new caret. `keeps` says on which side of the caret the edit leaves the text unchanged.
 */
export function trackingEdit(field: TextField, keeps: "before" | "after", edit: () => void): void {
  if (field.selectionStart !== null) return void edit();
  const { anchor, focus } = spanIn(field);
  const tail = field.value.length - Math.max(anchor, focus);
  edit();
  const caret = keeps === "before" ? Math.min(anchor, focus) : Math.max(0, field.value.length - tail);
  track(field, caret, caret);
}

function track(field: TextField, anchor: number, focus: number): void {
  if (field.selectionStart === null) tracked.set(field, { anchor, focus, value: field.value });
}
