// Injected into a document when a target is first to be described or found there.

import type { Handlers } from "../../src/protocol/rpc.ts";
import type { targetMethods } from "../../src/protocol/targets.ts";
import { takeMadeFile, watchMadeFiles } from "../files/made-file.ts";
import { reportTakeover } from "../hand/takeover.ts";
import { describe } from "../locate/describe.ts";
import { enter, leaveField } from "../locate/enter.ts";
import { find } from "../locate/find.ts";
import { shownValues } from "../locate/shown-values.ts";
import { words } from "../locate/words.ts";
import { mark, reportChanges } from "../record/field-changes.ts";
import { shared } from "../shared/modules.ts";

/** The calls after which a field may hold something else. */
const CHANGING = ["click", "keysDown", "keysUp", "type", "dragEnd", "settle"];

const handlers: Handlers<typeof targetMethods> = {
  // One of these two comes before every press, which may make a file.
  markTarget(action, signal) {
    watchMadeFiles(signal);
    return mark(action, signal);
  },
  findTarget(query, signal) {
    watchMadeFiles(signal);
    return find(query, signal);
  },
  takeMadeFile,
  enter,
  leaveField,
  words(params, signal) {
    // A model's run reads each page's words while the model thinks, which is when a user takes over.
    reportTakeover(signal);
    return words(params);
  },
  shownValues,
  async loaded(_, signal) {
    if (document.readyState === "complete") return;
    await new Promise((resolve) => window.addEventListener("load", resolve, { signal }));
  },
};

/** A document's first description compiles its code and selectors, and takes several times as long as the next. */
function rehearse(): void {
  const control = document.querySelector("button, input, textarea, a");
  if (control) describe(control);
}

// Only the first copy serves the document. A copy that arrives just after a navigation finds no main script to join.
if (shared && !("findTarget" in shared.handlers)) {
  Object.assign(shared.handlers, handlers);
  shared.observers.push((name) => CHANGING.includes(name) && reportChanges());
  requestIdleCallback(rehearse);
}
