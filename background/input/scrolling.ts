import type { Outcome } from "../../src/protocol/input.ts";
import type { Point } from "../../src/schema/actions.ts";
import { type Route, toFrame } from "../page/page.ts";

/** Offers a scroll that the innermost frame left to the frames around it, and says whether anything took it. */
export async function chainScroll(route: Route, first: Outcome, at?: Point): Promise<boolean> {
  let outcome = first;
  for (const { frame, placement } of route.slice(0, -1).reverse()) {
    if (!outcome.scroll) break;
    outcome = await frame.call("scrollAround", { by: outcome.scroll, at: at && toFrame(at, placement) });
  }
  return !outcome.scroll && !outcome.unhandled;
}
