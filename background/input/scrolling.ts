import type { InputOutcome } from "../../src/protocol/input.ts";
import type { Point } from "../../src/schema/actions.ts";
import { type Route, toFrame } from "../page/page.ts";

/**
 * Passes a scroll that the innermost frame could not use to the frames around it. Returns whether any of them scrolled.
 */
export async function chainScroll(route: Route, first: InputOutcome, at?: Point): Promise<boolean> {
  let outcome = first;
  for (const { frame, placement } of route.slice(0, -1).reverse()) {
    if (!outcome.scroll) break;
    outcome = await frame.call("scrollAround", { by: outcome.scroll, at: at && toFrame(at, placement) });
  }
  return !outcome.scroll && !outcome.unhandled;
}
