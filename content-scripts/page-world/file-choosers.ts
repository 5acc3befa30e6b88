import { patch, type Shim } from "./patch.ts";

interface PickerOptions {
  multiple?: boolean;
  types?: { accept?: Record<string, string | string[]> }[];
}

/**
 * Tells the content script which field wants files. A field outside the document can only be passed as an event's
 * `relatedTarget`.
 */
export function reportChooser(field: HTMLInputElement): void {
  const init = field.isConnected ? { composed: true } : { relatedTarget: field };
  (field.isConnected ? field : window).dispatchEvent(new FocusEvent("tabhand:file-chooser", init));
}

/** Serves `showOpenFilePicker` with a file field of its own. The handles can be read, and not written to. */
export const filePicker: Shim = (signal) => {
  patch(window as { showOpenFilePicker?: unknown }, "showOpenFilePicker", signal, (_call, [options]) => {
    const { multiple = false, types = [] } = (options ?? {}) as PickerOptions;
    const accept = types.flatMap((type) => Object.values(type.accept ?? {}).flat()).join();
    const field = Object.assign(document.createElement("input"), { type: "file", multiple, accept });
    const handleOf = (file: File): object => ({ kind: "file", name: file.name, getFile: async () => file });
    return new Promise((resolve, reject) => {
      field.onchange = () => resolve(Array.from(field.files ?? [], handleOf));
      // Once the user takes over, the page must be free to ask again.
      const cancel = ({ isTrusted }: Event): void => {
        if (!isTrusted) return;
        window.removeEventListener("pointerdown", cancel, true);
        reject(new DOMException("No file was chosen.", "AbortError"));
      };
      window.addEventListener("pointerdown", cancel, true);
      reportChooser(field);
    });
  });
};
