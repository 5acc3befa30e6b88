import type { Handlers } from "../src/messages/rpc.ts";
import type { Measure, stepMethods } from "../src/messages/step.ts";
import { boxesOf } from "./capture/boxes.ts";
import { cardNumberBoxes } from "./capture/card-numbers.ts";
import { maskedFields, taintFocusedField } from "./capture/masked-fields.ts";
import { PageText } from "./capture/page-text.ts";
import { allRoots, knownRoots } from "./dom/roots.ts";
import { hopInto, isFrameElement } from "./frames.ts";
import { keepFocus } from "./overlay/kept-focus.ts";
import { mountOverlay } from "./overlay/layer.ts";
import { noteTrace } from "./overlay/trace.ts";
import { prepareNextStep } from "./prepare.ts";
import { whileEngaged } from "./session.ts";
import { Settler } from "./settle/settler.ts";
import { takeStance } from "./stance.ts";
import "./takeover.ts";

// Smaller frames are counters and trackers, which can show no text.
const SMALLEST_FRAME = 5;

let settler: Settler;
let surveyed: PageText | undefined;

whileEngaged((signal) => {
  settler = new Settler(signal);
});

export const stepHandlers: Handlers<typeof stepMethods> = {
  watch(stance, signal) {
    signal.throwIfAborted();
    takeStance(stance);
    noteTrace(stance.trace);
    settler.watch();
  },
  settle: async ({ paint, ms }) => ({ ...(await settler.settle(paint, ms)), measure: paint ? measure() : undefined }),
  rest(stance, signal) {
    signal.throwIfAborted();
    surveyed = undefined;
    takeStance(stance);
    mountOverlay(stance.trace);
    keepFocus();
    settler.rest();
    requestIdleCallback(() => signal.aborted || prepareNextStep());
  },
  measure,
  taint: taintFocusedField,
  survey({ sensitiveFields, withText, thorough }) {
    const roots = thorough ? allRoots() : knownRoots();
    surveyed = withText ? new PageText(roots) : undefined;
    const frames = roots
      .flatMap((root) => [...root.querySelectorAll("iframe, frame, object")])
      .filter(isFrameElement)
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
