// Scripts that few runs need are injected when first used. Each is a bundle of its own, so whatever holds state is lent
// to it by the main script, through the content scripts' global object, which the page can't see.

import type { isConcealed } from "./capture/masked-fields.ts";
import type { handleOf } from "./dom/handles.ts";
import type { allRoots } from "./dom/roots.ts";
import type { elementAt } from "./dom/tree.ts";
import type { frameElements, hopInto } from "./frames.ts";
import type { chooser } from "./input/chooser.ts";
import type { Drag } from "./input/default-actions/drag-and-drop.ts";
import type { inputParts, Serving } from "./share-input.ts";

export interface Shared extends Serving, Readonly<typeof inputParts> {
  /** Such a script adds its own here. */
  handlers: object;
  allRoots: typeof allRoots;
  chooser: typeof chooser;
  Drag: typeof Drag;
  elementAt: typeof elementAt;
  frameElements: typeof frameElements;
  handleOf: typeof handleOf;
  hopInto: typeof hopInto;
  isConcealed: typeof isConcealed;
}

export const shared = (): Shared => (globalThis as { tabhandShared?: Shared }).tabhandShared as Shared;
