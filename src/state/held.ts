// Keys and the mouse button that a planner holds across calls. Each later action is rewritten to include them, so the
// gate judges the whole chord or drag.

import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { Action, Modifier, Point } from "../schema/actions.ts";
import { isModifier } from "../schema/keys.ts";
import type { Proposal } from "../schema/pending.ts";

export interface Held {
  keys: string[];
  /** Where the button went down, in pixels of the screenshot of that time. */
  button?: Point;
  /** What the user approved of the gesture so far, which need not be asked again when it ends there. */
  approved?: Proposal;
}

export const LET_GO = "The keys and the mouse button that you held were released, since the run was interrupted.";

export function withHeld(action: Action, { keys, button }: Held, size: { width: number; height: number }): Action {
  const held = keys.filter(isModifier);
  const all = (own: Modifier[]): Modifier[] => [...new Set([...held, ...own])];
  if (action.type === "keypress") {
    return { ...action, keys: [...held.filter((key) => !action.keys.includes(key)), ...action.keys] };
  }
  if (action.type === "type" && held.some((key) => key !== "Shift")) {
    throw new Refusal(msg("keyHeld", { keys: held.join("+") }));
  }
  if (!("modifiers" in action)) return action;

  const modifiers = all(action.modifiers);
  const releases = action.type === "drag" && !!action.held;
  if (!button && releases) throw new Refusal(msg("buttonFree"));
  if (!button) return { ...action, modifiers };
  // The window may have shrunk, and the button must still be able to go up.
  const from = { x: Math.min(button.x, size.width - 1), y: Math.min(button.y, size.height - 1) };
  if (action.type === "move") return { type: "drag", path: [from, action.at], modifiers, held: "kept" };
  if (releases) return { ...action, path: [from, action.path.at(-1) as Point], modifiers };
  throw new Refusal(msg("buttonHeld"));
}

/** What is held once the action is done. `approved` is the approval that it had, if it needed one. */
export function heldAfter(held: Held, action: Action, approved?: Proposal): Held {
  const { keys } = held;
  if (action.type === "keypress" && action.hold) return { ...held, keys: [...new Set([...keys, ...action.keys])] };
  if (action.type === "keyup") return { ...held, keys: keys.filter((key) => key !== action.key) };
  if (action.type === "click" && action.hold) return { keys, button: action.at, approved };
  if (action.type !== "drag" || !action.held) return held;
  return action.held === "kept" ? { ...held, approved: approved ?? held.approved } : { keys };
}
