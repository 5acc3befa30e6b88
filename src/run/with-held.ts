import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { Action, Modifier, Point } from "../schema/actions.ts";
import { isModifier } from "../schema/keys.ts";
import type { Held } from "../state/held.ts";

/** The action with the keys and the button that are held, so that the gate judges the whole chord or drag. */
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
