// The one open picker. Like a browser's own, it gets input before the page does, and the page sees none that it takes.
import { msg } from "../../../src/base/message.ts";
import type { Point } from "../../../src/schema/actions.ts";
import { note, whileConnected } from "../../dom/session.ts";
import type { Stroke } from "../keyboard.ts";
import { Panel } from "./panel.ts";

export interface Picker {
  control: HTMLElement;
  view(): Element;
  /** Says whether the picker took the key. */
  key(stroke: Stroke): boolean | Promise<boolean>;
  wheel?(pixels: number): void;
  /** The press or the focus went elsewhere. */
  leave?(): unknown;
}

let open: { picker: Picker; panel: Panel; watching: AbortController } | undefined;

whileConnected((signal) => signal.addEventListener("abort", closePicker));

export function openPicker(picker: Picker): void {
  closePicker();
  const [panel, watching] = [new Panel(picker.control), new AbortController()];
  open = { picker, panel, watching };
  panel.draw(picker.view());
  if (panel.isCutOff) note(msg("pickerCut"));
  const options = { capture: true, signal: watching.signal };
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, (event) => event.isTrusted && closePicker(), options);
  }
  for (const type of ["scroll", "resize"]) window.addEventListener(type, () => panel.place(), options);
  // A window that loses the focus blurs its field too, as when the user turns to the popup to approve a choice.
  picker.control.addEventListener("blur", () => isActive(picker.control) || closePicker(), options);
}

function isActive(control: Element): boolean {
  return (control.getRootNode() as Document | ShadowRoot).activeElement === control;
}

export function closePicker(): void {
  open?.watching.abort();
  open?.panel.remove();
  open = undefined;
}

/** The control whose picker is open. */
export function pickingFor(): HTMLElement | undefined {
  if (open && !open.picker.control.isConnected) closePicker();
  return open?.picker.control;
}

/** The control whose picker covers the point. */
export function pickerAt(at: Point): HTMLElement | undefined {
  return pickingFor() && open?.panel.covers(at) ? open.picker.control : undefined;
}

export async function leavePicker(): Promise<void> {
  const picker = open?.picker;
  closePicker();
  await picker?.leave?.();
}

export async function pressPicker(at: Point): Promise<void> {
  await open?.panel.actAt(at)?.();
  redraw();
}

export function scrollPicker(pixels: number): void {
  open?.picker.wheel?.(pixels);
  redraw();
}

export async function keyOnPicker(stroke: Stroke): Promise<boolean> {
  if (!open || !pickingFor()) return false;
  if (stroke.key === "Escape") {
    closePicker();
    return true;
  }
  const taken = await open.picker.key(stroke);
  redraw();
  return taken;
}

function redraw(): void {
  open?.panel.draw(open.picker.view());
}
