// Injected into a document when a file is first to be handed to it.
import type { fileMethods } from "../../src/protocol/files.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import { fieldLabelOf, statedLabelOf } from "../controls/field-names.ts";
import { isDrawn } from "../controls/visibility.ts";
import { newDataTransfer } from "../input/browser.ts";
import { isInput } from "../input/elements.ts";
import { shared } from "../shared/modules.ts";

let arriving: { name: string; type: string; pieces: Uint8Array<ArrayBuffer>[] }[] = [];

function takeFiles(): File[] {
  return arriving.splice(0).map(({ name, type, pieces }) => new File(pieces, name, { type }));
}

function fill(field: HTMLInputElement, files: File[]): void {
  const transfer = newDataTransfer();
  for (const file of files) transfer.items.add(file);
  field.files = transfer.files;
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

const handlers: Handlers<typeof fileMethods> = {
  describeChooser() {
    const { field } = shared.chooser;
    if (!field || field.disabled || field.type !== "file") return null;
    // The words that happen to stand before a hidden field say nothing of it.
    const label = isDrawn(field) ? fieldLabelOf(field) : statedLabelOf(field);
    return { handle: shared.handleOf(field), label, multiple: field.multiple };
  },
  takePiece({ file, piece, name, type, data }) {
    if (!file && !piece) arriving = [];
    arriving[file] ??= { name, type, pieces: [] };
    arriving[file].pieces.push(Uint8Array.fromBase64(data));
  },
  chooseFiles({ element }, signal) {
    const [{ chooser, elementOf }, files] = [shared, takeFiles()];
    const { field } = chooser;
    signal.throwIfAborted();
    if (!field || elementOf(element) !== field) return false;
    chooser.field = undefined;
    fill(field, files);
    return true;
  },
  async dropFiles({ at, top }, signal) {
    const [{ Drag, elementAt }, files] = [shared, takeFiles()];
    signal.throwIfAborted();
    const under = elementAt(at);
    const effect = await Drag.receive({ data: [], effectAllowed: "copy" }, { at, top, modifiers: [] }, files);
    // A file field takes what is dropped on it with no script's help.
    const takes =
      effect === "none" && under && isInput(under, "file") && !under.disabled && (under.multiple || files.length === 1);
    if (takes) fill(under, files);
    return !!takes || effect !== "none";
  },
};

Object.assign(shared.handlers, handlers);
