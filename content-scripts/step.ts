import type { Handlers } from "../src/protocol/rpc.ts";
import type { Measure, stepMethods } from "../src/protocol/step.ts";
import { boxesOf } from "./capture/boxes.ts";
import { cardNumberBoxes } from "./capture/card-numbers.ts";
import { maskedFields, taintFocusedField } from "./capture/masked-fields.ts";
import { PageText } from "./capture/page-text.ts";
import { hopInto } from "./dom/frames.ts";
import { allRoots, knownRoots } from "./dom/roots.ts";
import { whileAttached } from "./dom/session.ts";
import { forgetInspection } from "./inspect/repeat.ts";
import { noteCursorMove } from "./overlay/cursor-move.ts";
import { keepFocus } from "./overlay/kept-focus.ts";
import { mountOverlay } from "./overlay/layer.ts";
import { prepareNextStep } from "./prepare.ts";
import { Settler } from "./settle/settler.ts";
import { prepareSnapshot } from "./snapshot/handlers.ts";
import { setStepOptions } from "./step-options.ts";
import "./takeover.ts";
import { frameElements } from "./dom/frames.ts";

// Smaller frames are counters and trackers, which can show no text.
const SMALLEST_FRAME = 5;

let settler: Settler;
let surveyed: PageText | undefined;

whileAttached((signal) => {
  settler = new Settler(signal);
});

export const stepHandlers: Handlers<typeof stepMethods> = {
  beginStep(stepOptions, signal) {
    signal.throwIfAborted();
    setStepOptions(stepOptions);
    if (stepOptions.attended) noteCursorMove(stepOptions.cursorMove);
    settler.beginStep();
  },
  async settle({ paint, ms }) {
    forgetInspection();
    return { ...(await settler.settle(paint, ms, prepareSnapshot)), measure: paint ? measure() : undefined };
  },
  endStep(stepOptions, signal) {
    signal.throwIfAborted();
    surveyed = undefined;
    setStepOptions(stepOptions);
    // A run is unattended only in a browser with no window, where nobody would see the overlay.
    if (stepOptions.attended) mountOverlay(stepOptions.cursorMove);
    keepFocus();
    settler.endStep();
    requestIdleCallback(() => signal.aborted || prepareNextStep());
  },
  measure,
  checkEarlyCapture: async () => ({ tooSoon: await settler.hasMovedOn(), ...measure() }),
  taint: taintFocusedField,
  survey({ sensitiveFields, withText, thorough }) {
    const roots = thorough ? allRoots() : knownRoots();
    surveyed = withText ? new PageText(roots) : undefined;
    const frames = frameElements(roots)
      .flatMap((element) => boxesOf(element).map((box) => ({ hop: hopInto(element), box })))
      .filter(({ box }) => box.width >= SMALLEST_FRAME && box.height >= SMALLEST_FRAME);
    const cards = sensitiveFields ? roots.flatMap(cardNumberBoxes) : [];
    const embeds = thorough ? roots.flatMap((root) => [...root.querySelectorAll("embed")]).flatMap(boxesOf) : [];
    return { boxes: [...maskedFields(roots, sensitiveFields), ...cards], frames, embeds, text: surveyed?.text ?? "" };
  },
  locateText: ({ ranges }) => ranges.flatMap((range) => surveyed?.locate(range) ?? []),
};

function measure(): Measure {
  return {
    url: location.href,
    title: document.title,
    width: innerWidth,
    height: innerHeight,
    ratio: devicePixelRatio,
    hidden: document.hidden,
    above: scrollY,
    below: (document.scrollingElement?.scrollHeight ?? 0) - scrollY - innerHeight,
  };
}
