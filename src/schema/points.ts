import type { Action, InputAction, Point } from "./actions.ts";

/** The points that an action touches, in order. Keys and text go to the focus, and have none. */
export function pointsOf(action: Action): Point[] {
  if (action.type === "drag") return action.path;
  return "at" in action ? [action.at] : [];
}

/** Where an action presses or drops. A drag that is held was pressed by an earlier action. */
export function pressedPointsOf(action: Action): Point[] {
  if (action.type === "click") return [action.at];
  if (action.type !== "drag" || action.held === "kept") return [];
  return [...(action.held ? [] : action.path.slice(0, 1)), ...action.path.slice(-1)];
}

export function mapPoints<Kind extends Action>(action: Kind, convert: (point: Point) => Point): Kind {
  if (action.type === "drag") return { ...action, path: action.path.map(convert) };
  return "at" in action ? { ...action, at: convert(action.at) } : action;
}

/** The one conversion from screenshot pixels to CSS pixels; `scale` is CSS pixels per screenshot pixel. */
export function toPage(action: InputAction, scale: number): InputAction {
  const convert = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const placed = mapPoints(action, convert);
  return placed.type === "scroll" ? { ...placed, by: convert(placed.by) } : placed;
}
