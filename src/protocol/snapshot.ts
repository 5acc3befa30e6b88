import { z } from "../base/zod.ts";
import type { Point } from "../schema/actions.ts";
import { Hop, type Placement } from "./frames.ts";
import { method } from "./rpc.ts";

/** What is no longer as the screenshot showed it. */
export const Difference = z.enum(["document", "address", "control", "focus"]);
export type Difference = z.infer<typeof Difference>;

/** Points are in CSS pixels of the top page. */
export interface Comparison {
  id: string;
  /** Where the document lies in the top page now. */
  placement: Placement;
  /** The turn has given input already, so only what was noted before that input counts as a difference. */
  touched: boolean;
  /** Where the action presses. */
  points: Point[];
  /** The action goes to the focus. */
  keys: boolean;
  /** Where the turn's later actions press. */
  ahead: Point[];
}

/** Each document remembers what a screenshot showed of it, so that input reaches only what the model saw. */
export const snapshotMethods = {
  /** Replies with the frames that need a snapshot of their own. */
  takeSnapshot: method<{ id: string; placement: Placement }>()(z.array(Hop)),
  compareWithSnapshot: method<Comparison>()(Difference.nullable()),
};
