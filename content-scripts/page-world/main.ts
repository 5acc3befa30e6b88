// Runs in the page's own world, so it holds no secret and is trusted for nothing.

import { answer, ask } from "../dom/bridge.ts";
import { clipboard } from "./clipboard.ts";
import { consoleErrors } from "./console-errors.ts";
import { controls } from "./controls.ts";
import { dialogs } from "./dialogs.ts";
import { dragEffects } from "./drag-effects.ts";
import { filePicker } from "./file-choosers.ts";
import { focusAndHover } from "./focus.ts";
import { gestures } from "./gestures.ts";
import { untilDetached } from "./lifetime.ts";
import type { Shim } from "./patch.ts";
import { pendingWork } from "./pending-work.ts";
import { pointerCapture } from "./pointer-capture.ts";
import { scriptLinks } from "./script-links.ts";
import { windowOpen } from "./window-open.ts";

const SHIMS: Shim[] = [
  dialogs,
  consoleErrors,
  pendingWork,
  windowOpen,
  clipboard,
  controls,
  filePicker,
  gestures,
  dragEffects,
  focusAndHover,
  pointerCapture,
  scriptLinks,
];

function install(): void {
  const signal = untilDetached();
  answer("installed", () => true, signal);
  for (const shim of SHIMS) shim(signal);
}

// The background injects this script each time the run attaches, so nothing needs to stay behind afterwards.
if (!ask("installed")) install();
