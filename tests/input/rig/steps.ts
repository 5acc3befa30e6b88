// Steps that either hand can play. A place is a selector, with an optional point in its box (see `pointOf`).
export type Place = string | [selector: string, x: number, y?: number] | { x: number; y: number };

export const click = (at: Place, { button = "left", count = 1, modifiers = [] } = {}) => ({
  type: "click",
  at,
  button,
  count,
  modifiers,
});
export const move = (at: Place) => ({ type: "move", at, modifiers: [] });
export const scroll = (at: Place, y: number, x = 0) => ({ type: "scroll", at, by: { x, y }, modifiers: [] });
export const drag = (...path: Place[]) => ({ type: "drag", path, modifiers: [] });
export const type = (text: string) => ({ type: "type", text });

/** One step for each chord, as in `keys("Control+a Space")`. */
export const keys = (chords: string) =>
  chords.split(" ").map((chord) => ({
    type: "keypress",
    keys: chord.split("+").map((key) => (key === "Space" ? " " : key)),
  }));

/** Turns the step's places into points, as the page is now. */
export async function aim(step, evaluate) {
  const pointOf = (place: Place) =>
    typeof place === "object" && "x" in place ? place : evaluate(`pointOf(...${JSON.stringify([place].flat())})`);
  if (step.path) return { ...step, path: await Promise.all(step.path.map(pointOf)) };
  return step.at ? { ...step, at: await pointOf(step.at) } : step;
}
