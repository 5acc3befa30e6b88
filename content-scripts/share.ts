import { isConcealed } from "./capture/masked-fields.ts";
import { handleOf } from "./dom/handles.ts";
import { allRoots } from "./dom/roots.ts";
import { elementAt } from "./dom/tree.ts";
import { frameElements, hopInto } from "./frames.ts";
import { chooser } from "./input/chooser.ts";
import { Drag } from "./input/default-actions/drag-and-drop.ts";
import { inputParts, type Serving } from "./share-input.ts";
import type { Shared } from "./shared.ts";

/** The first copy of the main script serves the document, so it alone lends. */
export function share(handlers: object, serving: Serving): void {
  const shared = {
    ...serving,
    ...inputParts,
    handlers,
    allRoots,
    chooser,
    Drag,
    elementAt,
    frameElements,
    handleOf,
    hopInto,
    isConcealed,
  };
  (globalThis as { tabhandShared?: Shared }).tabhandShared ??= shared;
}
