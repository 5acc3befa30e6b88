// Many models point on a grid from 0 to 1000 along each side of the image, whatever its size in pixels.

import type { Action, Box, Point } from "../../schema/actions.ts";
import { mapPoints } from "../../schema/points.ts";
import type { Call } from "../../schema/turn.ts";

export const GRID = 1000;

export interface ScreenSize {
  width: number;
  height: number;
}

export function pixelOf({ x, y }: Point, { width, height }: ScreenSize): Point {
  // The grid's far edge is the image's last pixel. A point beyond it stays outside the image, and is refused.
  const along = (units: number, size: number): number =>
    Math.floor(((units === GRID ? GRID - 1 : units) * size) / GRID);
  return { x: along(x, width), y: along(y, height) };
}

/** Converts the points of a call to our own functions. The distance of a scroll is in pixels either way. */
export function inPixels(call: Call, screen: ScreenSize): Call {
  if (call.kind === "actions") {
    const convert = (action: Action): Action => mapPoints(action, (point) => pixelOf(point, screen));
    return { ...call, actions: call.actions.map(convert) };
  }
  const { x, y, width, height } = Object(call.args) as Box;
  if (call.name !== "zoom" || ![x, y, width, height].every(Number.isFinite)) return call;
  const size = pixelOf({ x: width, y: height }, screen);
  return { ...call, args: { ...pixelOf({ x, y }, screen), width: size.x, height: size.y } };
}
