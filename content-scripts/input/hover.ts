import { whileConnected } from "../dom/session.ts";
import { ancestry } from "../dom/tree.ts";
import { type EventFields, fire } from "./events.ts";
import { mark } from "./pseudo-classes.ts";

export type HoverKind = "pointer" | "mouse";

/** The element under the pointer and its ancestors, innermost first, as each kind of event last told the page. */
let hovered: Record<HoverKind, Element[]> = { pointer: [], mouse: [] };

whileConnected(() => {
  hovered = { pointer: [], mouse: [] };
});

/** Fires the boundary events on the way to `target`, which is null where the pointer leaves the document. */
export async function hover(kind: HoverKind, target: Element | null, fields: EventFields): Promise<void> {
  const [before, after] = [hovered[kind], ancestry(target)];
  hovered[kind] = after;
  if (kind === "pointer") mark("hover", after);
  if (before[0] === after[0]) return;
  const from = before.find((element) => element.isConnected) ?? null;
  const left = before.filter((element) => element.isConnected && !after.includes(element));
  const entered = after.filter((element) => !before.includes(element)).reverse();
  const leaving = { ...fields, relatedTarget: target };
  const entering = { ...fields, relatedTarget: from };
  if (from && from === before[0]) await fire(from, `${kind}out`, leaving);
  for (const element of left) await fire(element, `${kind}leave`, leaving);
  if (target) await fire(target, `${kind}over`, entering);
  for (const element of entered) await fire(element, `${kind}enter`, entering);
}
