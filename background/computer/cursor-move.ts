import type { CursorMove } from "../../src/protocol/step.ts";
import type { InputAction } from "../../src/schema/actions.ts";
import { pointsOf } from "../../src/schema/points.ts";

const KINDS: Record<InputAction["type"], CursorMove["kind"]> = {
  click: "press",
  drag: "press",
  move: "move",
  scroll: "scroll",
  type: "type",
  keypress: "keys",
  keyup: "move",
};

/** What the user is shown of an action. Keys leave the cursor where it was. */
export function cursorMoveOf(action: InputAction, last?: CursorMove): CursorMove {
  const points = pointsOf(action);
  const from = points.length > 1 ? points[0] : last?.at;
  return { id: performance.now(), kind: KINDS[action.type], from, at: points.at(-1) ?? last?.at };
}
