import { z } from "../base/zod.ts";
import { Point } from "../schema/actions.ts";
import { method } from "./rpc.ts";

/** A frame element, as its parent document can tell it apart. */
export const ChildFrame = z.object({
  /** The element's handle in the parent document. */
  handle: z.number(),
  /** Only Firefox can tell a frame element's id directly. */
  frameId: z.number().optional(),
  /** Its place in `window.frames`, which leaves out frames in shadow roots. */
  index: z.number().optional(),
});
export type ChildFrame = z.infer<typeof ChildFrame>;

/** How the child's viewport lies in its parent's: parent = origin + child * scale. */
export const Placement = z.object({ origin: Point, scale: Point });
export type Placement = z.infer<typeof Placement>;

export const Hop = z.object({ child: ChildFrame, placement: Placement });
export type Hop = z.infer<typeof Hop>;

/** Finding a document's frames, and the one that a point or the focus is in. */
export const frameMethods = {
  frameAt: method<Point>()(Hop.nullable()),
  focusedFrame: method()(Hop.nullable()),
  /** The drawn frames of at least `smallest` pixels each way. `thorough` searches anew for shadow roots, which is slow. */
  childFrames: method<{ smallest: number; thorough: boolean }>()(z.array(Hop)),
  ownIndex: method()(z.number().nullable()),
  /** For a frame without an index: the child posts a nonce, and the parent notes which element it came from. */
  announce: method<{ nonce: string }>()(z.void()),
  awaitAnnouncement: method<{ nonce: string }>()(z.number().nullable()),
};
