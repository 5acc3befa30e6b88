import { ask } from "../dom/bridge.ts";
import type { Shim } from "./patch.ts";

/** A constructed `DataTransfer` drops what the page sets here, so the emulated drag keeps it. */
export const dragEffects: Shim = (signal) => {
  for (const name of ["effectAllowed", "dropEffect"]) {
    const original = Object.getOwnPropertyDescriptor(DataTransfer.prototype, name);
    if (!original) continue;
    Object.defineProperty(DataTransfer.prototype, name, {
      ...original,
      get() {
        return ask("drag-effect", { name }) ?? original.get?.call(this);
      },
      set(value) {
        if (!ask("drag-effect", { name, value })) original.set?.call(this, value);
      },
    });
    signal.addEventListener("abort", () => Object.defineProperty(DataTransfer.prototype, name, original));
  }
};
