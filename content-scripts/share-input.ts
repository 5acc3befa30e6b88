import { knownRoots } from "./dom/roots.ts";
import { notify } from "./dom/session.ts";
import { isFrameElement } from "./frames.ts";
import { setByPicker } from "./input/default-actions/change.ts";
import { edit } from "./input/default-actions/editing.ts";
import { choose, isOffered } from "./input/default-actions/options.ts";
import { blur, focus } from "./input/focus.ts";
import { keysDown, keysUp } from "./input/keyboard.ts";
import { closePicker, pickingFor } from "./input/pickers/picker.ts";
import { type } from "./input/typing.ts";
import { aimOf } from "./inspect/aim.ts";

/** What the script for routines borrows besides. */
export const inputParts = {
  aimOf,
  blur,
  choose,
  closePicker,
  edit,
  focus,
  isFrameElement,
  isOffered,
  keysDown,
  keysUp,
  knownRoots,
  notify,
  pickingFor,
  setByPicker,
  type,
};

export interface Serving {
  documentId: string;
  observers: ((name: string) => void)[];
}
