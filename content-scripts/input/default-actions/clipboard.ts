// Copy, cut and paste with the run's own clipboard. The system's is neither read nor written.
import { msg } from "../../../src/base/message.ts";
import type { Clip } from "../../../src/protocol/input.ts";
import { answer, listen } from "../../dom/bridge.ts";
import { note, whileAttached } from "../../dom/session.ts";
import { newDataTransfer, selectionReachesFields } from "../browser.ts";
import { isInput, isTextField } from "../elements.ts";
import { create, dispatch } from "../events.ts";
import { keyTarget } from "../focus.ts";
import { edit, insertTransfer } from "./editing.ts";
import { spanIn } from "./field-selection.ts";
import { selectionAround } from "./mouse-selection.ts";

let copied: Clip | undefined;

/** The run's clipboard, which the page may read only while a paste chord is down. */
let offered: Clip | undefined;

whileAttached((signal) => {
  offered = undefined;
  const receive = (text: unknown): void => {
    if (typeof text === "string") copied = { text, rich: [] };
    note(msg("copied"));
  };
  listen("copied", receive, signal);
  const command = (name: unknown): void => {
    void copy(keyTarget(), name === "cut" ? name : "copy", keyTarget().matches(":read-write"));
    if (copied) receive(undefined);
  };
  listen("copy-command", command, signal);
  const read = (): string | undefined => {
    if (!offered) note(msg("clipboardRead"));
    return offered?.text;
  };
  answer("pasted", read, signal);
});

export function offer(clip: Clip | undefined): void {
  offered = clip;
}

export function takeCopied(): Clip | undefined {
  const clip = copied;
  copied = undefined;
  return clip;
}

export async function copy(target: Element, name: "copy" | "cut", editable: boolean): Promise<void> {
  if (isInput(target, "password")) return note(msg("copyPassword"));
  const transfer = newDataTransfer();
  const event = clipboardEvent(name, transfer);
  // Not awaited: a page that copies by command removes its hidden field right afterwards.
  if (!eventTarget(target).dispatchEvent(event)) {
    const others = [...transfer.types].filter((type) => type !== "text/plain");
    const rich = others.map((type): [string, string] => [type, transfer.getData(type)]);
    if (transfer.types.length) copied = { text: transfer.getData("text/plain"), rich };
    return;
  }
  copied = selected(keyTarget());
  if (!copied) note(msg("copyNothing"));
  else if (name === "cut" && editable) await edit(target, { inputType: "deleteByCut", command: ["delete"] });
}

export async function paste(target: Element, plain: boolean, editable: boolean): Promise<void> {
  const clip = offered && plain ? { ...offered, rich: [] } : offered;
  if (!clip) return note(msg("pasteNothing"));
  const event = clipboardEvent("paste", transferOf(clip));
  if (!(await dispatch(eventTarget(target), event))) return;
  if (editable) await insertTransfer(target, "insertFromPaste", transferOf(clip));
  else note(msg("pasteNoField"));
}

function transferOf({ text, rich }: Clip): DataTransfer {
  const transfer = newDataTransfer();
  if (text) transfer.setData("text/plain", text);
  for (const [type, data] of rich) transfer.setData(type, data);
  return transfer;
}

function clipboardEvent(name: "copy" | "cut" | "paste", clipboardData: DataTransfer): Event {
  const event = create(name, { clipboardData });
  // Firefox's constructor takes no `DataTransfer`, so it is put on the page's view of the event.
  const seen = (event as { wrappedJSObject?: Event }).wrappedJSObject;
  if (seen) Object.defineProperty(seen, "clipboardData", { value: clipboardData });
  return event;
}

/** Clipboard events go to where the selection starts. */
function eventTarget(target: Element): Element {
  const selection = selectionAround(target);
  const node = selection.rangeCount && !isTextField(target) ? selection.getRangeAt(0).startContainer : target;
  const element = node instanceof Element ? node : node.parentElement;
  return element && target.contains(element) ? element : target;
}

function selected(target: Element): Clip | undefined {
  if (isInput(target, "password")) return undefined;
  if (isTextField(target)) {
    const { anchor, focus } = spanIn(target);
    const hidden = target.selectionStart === null && selectionReachesFields;
    const text = hidden ? selectionAround(target).toString() : target.value.substring(anchor, focus);
    return text ? { text, rich: [] } : undefined;
  }
  const selection = selectionAround(target);
  const text = selection.toString();
  if (!text) return undefined;
  const holder = document.implementation.createHTMLDocument().body;
  holder.append(selection.getRangeAt(0).cloneContents());
  return { text, rich: holder.children.length ? [["text/html", holder.innerHTML]] : [] };
}
