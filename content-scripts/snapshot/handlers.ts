import type { Handlers } from "../../src/protocol/rpc.ts";
import type { snapshotMethods } from "../../src/protocol/snapshot.ts";
import { boxesOf } from "../capture/boxes.ts";
import { frameElements, hopInto } from "../dom/frames.ts";
import { knownRoots } from "../dom/roots.ts";
import { focusedElement } from "../dom/tree.ts";
import { Snapshot } from "./snapshot.ts";

/** Each call of a turn ends in a screenshot, while the later calls still refer to the one before the turn. */
const MOST_KEPT = 4;
// Smaller frames are counters and trackers, though an editor may keep the focus in one.
const SMALLEST_FRAME = 5;

const snapshots = new Map<string, Snapshot>();
let inUse: string | undefined;

export const snapshotHandlers: Handlers<typeof snapshotMethods> = {
  takeSnapshot({ id, placement }) {
    for (const old of [...snapshots.keys()].slice(0, 1 - MOST_KEPT)) if (old !== inUse) snapshots.delete(old);
    snapshots.set(id, new Snapshot(placement));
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
