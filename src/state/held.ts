// Keys and the mouse button that a planner holds across calls. Each later action is rewritten to include them, so the
// gate judges the whole chord or drag.

import type { Action, Point } from "../schema/actions.ts";
import type { Proposal } from "../schema/pending.ts";

export interface Held {
  keys: string[];
  /** Where the button went down, in pixels of the screenshot of that time. */
  button?: Point;
  /** What the user approved of the gesture so far, which need not be asked again when it ends there. */
  approved?: Proposal;
}

export const LET_GO = "The keys and the mouse button that you held were released, since the run was interrupted.";

/** What is held once the action is done. `approved` is the approval that it had, if it needed one. */
export function heldAfter(held: Held, action: Action, approved?: Proposal): Held {
  const { keys } = held;
  if (action.type === "keypress" && action.hold) return { ...held, keys: [...new Set([...keys, ...action.keys])] };
  if (action.type === "keyup") return { ...held, keys: keys.filter((key) => key !== action.key) };
  if (action.type === "click" && action.hold) return { keys, button: action.at, approved };
  if (action.type !== "drag" || !action.held) return held;
  return action.held === "kept" ? { ...held, approved: approved ?? held.approved } : { keys };
}
