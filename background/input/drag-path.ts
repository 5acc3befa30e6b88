import type { Point } from "../../src/schema/actions.ts";

/** The first moves are short, so that the drag passes a page's threshold well before it reaches a target. */
const FIRST_STEPS = [3, 8, 14];
const STEP = 30;
const MAX_STEPS = 20;

/** Gives the mouse moves along a path, after its first point. They pass through every point of the path. */
export function movesAlong(path: Point[]): Point[] {
  const legs = path.slice(1).map((to, index) => {
    const from = path[index] as Point;
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  const step = Math.max(STEP, legs.reduce((sum, { length }) => sum + length, 0) / MAX_STEPS);
  return legs.flatMap(({ from, to, length }, index) => {
    const count = Math.ceil(length / step);
    const even = Array.from({ length: Math.max(0, count - 1) }, (_, nth) => ((nth + 1) * length) / count);
    const early = index === 0 ? FIRST_STEPS.filter((distance) => distance < (even[0] ?? length)) : [];
    const along = (distance: number): Point => ({
      x: from.x + Math.round(((to.x - from.x) * distance) / length),
      y: from.y + Math.round(((to.y - from.y) * distance) / length),
    });
    return [...[...early, ...even].map(along), to];
  });
}
