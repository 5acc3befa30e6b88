// This stands apart from the actions' schemas, so that the popup's first paint loads no validator.
import type { Action, InputAction } from "./actions.ts";

export function isInput(action: Action): action is InputAction {
  return action.type !== "wait" && action.type !== "screenshot";
}
