// Scripts that few runs need are injected when first used. Each is a bundle of its own, and would get a second copy of
// every module that it imports. So the main script shares the modules that hold state, through the content scripts'
// global object, which the page cannot see.

import { conceal, isConcealed } from "../capture/masked-fields.ts";
import { hopInto } from "../dom/frames.ts";
import { elementOf, handleOf, refOf } from "../dom/handles.ts";
import { isOurs } from "../dom/overlay-state.ts";
import { allRoots, knownRoots } from "../dom/roots.ts";
import { notify } from "../dom/session.ts";
import { elementAt } from "../dom/tree.ts";
import { chooser } from "../input/chooser.ts";
import { setByPicker } from "../input/default-actions/change.ts";
import { Drag } from "../input/default-actions/drag-and-drop.ts";
import { edit } from "../input/default-actions/editing.ts";
import { choose, isOffered } from "../input/default-actions/options.ts";
import { blur, focus } from "../input/focus.ts";
import { keysDown, keysUp } from "../input/keyboard.ts";
import { closePicker, pickingFor } from "../input/pickers/picker.ts";
import { type } from "../input/typing.ts";
import { activationOf } from "../inspect/activation.ts";

const modules = {
  activationOf,
  allRoots,
  blur,
  choose,
  chooser,
  closePicker,
  conceal,
  Drag,
  edit,
  elementAt,
  elementOf,
  focus,
  handleOf,
  hopInto,
  isOurs,
  isConcealed,
  isOffered,
  keysDown,
  keysUp,
  knownRoots,
  notify,
  pickingFor,
  refOf,
  setByPicker,
  type,
};

interface Serving {
  /** A script that is injected later adds its own handlers here. */
  handlers: object;
  /** Each is called with a method's name once that call has been served. */
  observers: ((name: string) => void)[];
}

export type Shared = Serving & Readonly<typeof modules>;

/** Only the first copy of the main script serves the document, so later copies change nothing. */
export function share(serving: Serving): void {
  (globalThis as { tabhandShared?: Shared }).tabhandShared ??= { ...serving, ...modules };
}
