import { allRoots } from "./dom/roots.ts";
import { inspect } from "./inspect/inspect.ts";

let rehearsed = false;

/** Does slow preparations for the next step while the model is thinking. */
export function prepareNextStep(): void {
  // A full scan finds the shadow roots that `knownRoots` missed.
  allRoots();
  if (rehearsed) return;
  rehearsed = true;
  // A document's first inspection compiles its code and selectors, and takes several times as long as the next.
  const { x = 0, y = 0 } = document.querySelector("button, input, a")?.getBoundingClientRect() ?? {};
  inspect({ type: "click", at: { x: x + 1, y: y + 1 }, button: "left", count: 1, modifiers: [] });
}
