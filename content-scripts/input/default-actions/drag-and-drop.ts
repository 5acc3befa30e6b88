// Synthetic mouse events start no HTML drag, so this file fires the drag events itself.
// https://html.spec.whatwg.org/multipage/dnd.html#drag-and-drop-processing-model
import type { DragData, Pointer } from "../../../src/protocol/input.ts";
import { answer } from "../../dom/bridge.ts";
import { isFrameElement } from "../../dom/frames.ts";
import { whileAttached } from "../../dom/session.ts";
import { nextFrame } from "../../dom/timing.ts";
import { ancestry, elementAt } from "../../dom/tree.ts";
import { newDataTransfer } from "../browser.ts";
import { editingHost, isTextField } from "../elements.ts";
import { type EventName, fire } from "../events.ts";
import { focusByMouse } from "../focus.ts";
import { mouseFields } from "../mouse-fields.ts";
import { insertTransfer } from "./editing.ts";
import { placeCaret } from "./mouse-selection.ts";

/** A constructed `DataTransfer` ignores these two, so a shim keeps them here while a drag event is dispatched. */
type Effects = Record<"effectAllowed" | "dropEffect", string>;
let exposed: Effects | undefined;

whileAttached((signal) => {
  const access = (data: unknown): string | undefined => {
    const { name, value } = Object(data);
    if (!exposed || (name !== "effectAllowed" && name !== "dropEffect")) return undefined;
    if (typeof value === "string") exposed[name as keyof Effects] = value;
    return exposed[name as keyof Effects];
  };
  answer("drag-effect", access, signal);
});

export function draggableAround(target: Element): Element | undefined {
  if (isTextField(target)) return undefined;
  return ancestry(target).find((element) =>
    editingHost(element) ? element.matches("[draggable=true], img") : (element as HTMLElement).draggable,
  );
}

export class Drag {
  readonly #transfer = newDataTransfer();
  readonly #effects: Effects = { effectAllowed: "uninitialized", dropEffect: "none" };
  #over: Element | null = null;
  /** What a drop would do where the pointer is. */
  #operation = "none";
  #intoText = false;

  private constructor(private readonly source?: Element) {}

  /** Resolves to nothing where the page cancels the drag. */
  static async start(source: Element, pointer: Pointer): Promise<Drag | undefined> {
    const drag = new Drag(source);
    const url = source instanceof HTMLImageElement ? source.src : (source as HTMLAnchorElement).href;
    if (url) for (const type of ["text/uri-list", "text/plain"]) drag.#transfer.setData(type, url);
    return (await drag.#fire(source, "dragstart", pointer)) ? drag : undefined;
  }

  /** Drops what was dragged in another document, or files, and gives the effect. */
  static async receive({ data, effectAllowed }: DragData, pointer: Pointer, files: File[] = []): Promise<string> {
    const drag = new Drag();
    for (const file of files) drag.#transfer.items.add(file);
    for (const [type, value] of data) drag.#transfer.setData(type, value);
    drag.#effects.effectAllowed = effectAllowed;
    await drag.moveTo(pointer);
    await nextFrame();
    await drag.moveTo(pointer);
    return drag.#drop(pointer);
  }

  cargo(): DragData {
    const data = [...this.#transfer.types].map((type): [string, string] => [type, this.#transfer.getData(type)]);
    return { data, effectAllowed: this.#effects.effectAllowed };
  }

  async moveTo(pointer: Pointer): Promise<void> {
    if (this.source) await this.#fire(this.source, "drag", pointer);
    const under = elementAt(pointer.at);
    const [from, to] = [this.#over, isFrameElement(under) ? null : under];
    this.#over = to;
    if (to && to !== from) await this.#fire(to, "dragenter", pointer, this.#offer(pointer), from);
    if (from && to !== from) await this.#fire(from, "dragleave", pointer, "none", to);
    const accepted = !!to && !(await this.#fire(to, "dragover", pointer, this.#offer(pointer)));
    const { dropEffect } = this.#effects;
    this.#intoText = !accepted && !!to?.matches(":read-write") && !!this.#transfer.getData("text/plain");
    if (this.#intoText) this.#operation = "copy";
    else this.#operation = accepted && this.#allows(dropEffect) ? dropEffect : "none";
  }

  /** `effect` is given where another document took the drop. */
  async end(pointer: Pointer, effect?: string): Promise<void> {
    const outcome = effect ?? (await this.#drop(pointer));
    if (this.source) await this.#fire(this.source, "dragend", pointer, outcome);
  }

  async #drop(pointer: Pointer): Promise<string> {
    const target = this.#over;
    if (!target) return "none";
    if (this.#operation === "none") await this.#fire(target, "dragleave", pointer);
    else if ((await this.#fire(target, "drop", pointer, this.#operation)) && this.#intoText) {
      await focusByMouse(target);
      placeCaret(target, pointer.at);
      await insertTransfer(editingHost(target) ?? target, "insertFromDrop", this.#transfer);
    }
    return this.#operation;
  }

  #allows(effect: string): boolean {
    const allowed = this.#effects.effectAllowed.toLowerCase();
    return effect !== "none" && (allowed === "all" || allowed === "uninitialized" || allowed.includes(effect));
  }

  #offer({ modifiers }: Pointer): string {
    const order = modifiers.includes("Control") ? ["copy", "move", "link"] : ["move", "copy", "link"];
    return order.find((effect) => this.#allows(effect)) ?? "none";
  }

  async #fire(
    target: Element,
    name: EventName,
    pointer: Pointer,
    dropEffect = "none",
    relatedTarget: Element | null = null,
  ): Promise<boolean> {
    exposed = Object.assign(this.#effects, { dropEffect });
    const fields = mouseFields(pointer, name === "drop" || name === "dragend" ? 0 : 1);
    const allowed = await fire(target, name, { ...fields, relatedTarget, dataTransfer: this.#transfer });
    exposed = undefined;
    return allowed;
  }
}
