import type { Handlers } from "../../src/protocol/rpc.ts";
import type { snapshotMethods } from "../../src/protocol/snapshot.ts";
import { boxesOf } from "../capture/boxes.ts";
import { frameElements, hopInto } from "../dom/frames.ts";
import { knownRoots } from "../dom/roots.ts";
import { focusedElement } from "../dom/tree.ts";
import type { Layout } from "./layout.ts";
import { beginLayout, Snapshot } from "./snapshot.ts";

/** Each call of a turn ends in a screenshot, while the later calls still refer to the one before the turn. */
const MOST_KEPT = 4;
// Smaller frames are counters and trackers, though an editor may keep the focus in one.
const SMALLEST_FRAME = 5;
/** A screenshot that had to wait longer than this for its turn may show a page that has moved on. */
const FRESH_MS = 80;

const snapshots = new Map<string, Snapshot>();
let inUse: string | undefined;
let prepared: { layout: Layout; at: number } | undefined;

/** Does the next snapshot's slow part now, while the page waits for the frame that the screenshot will show. */
export function prepareSnapshot(): void {
  prepared = { layout: beginLayout(), at: performance.now() };
}

function takeLayout(): Layout {
  const fresh = prepared && performance.now() - prepared.at < FRESH_MS ? prepared.layout : undefined;
  prepared = undefined;
  return fresh ?? beginLayout();
}

export const snapshotHandlers: Handlers<typeof snapshotMethods> = {
  takeSnapshot({ id, placement }) {
    for (const old of [...snapshots.keys()].slice(0, 1 - MOST_KEPT)) if (old !== inUse) snapshots.delete(old);
    snapshots.set(id, new Snapshot(placement, takeLayout()));
    const isInView = (frame: Element): boolean =>
      boxesOf(frame).some(({ width, height }) => Math.min(width, height) >= SMALLEST_FRAME);
    return frameElements(knownRoots())
      .filter((frame) => frame === focusedElement() || isInView(frame))
      .map(hopInto);
  },
  compareWithSnapshot(comparison) {
    inUse = comparison.id;
    // What is recorded from now on would show the input's own effects.
    for (const snapshot of snapshots.values()) snapshot.stopRecording();
    const snapshot = snapshots.get(comparison.id);
    if (snapshot) return snapshot.compare(comparison);
    return comparison.touched ? null : "document";
  },
};
