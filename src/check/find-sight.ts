// How a model without a computer tool of its own looks at a page is not written anywhere, so the test finds it out.

import { msg } from "../base/message.ts";
import { GRID, pixelOf, type ScreenSize } from "../providers/shared/grid.ts";
import type { Box, Point } from "../schema/actions.ts";
import type { Sight } from "../schema/settings.ts";
import { type CheckOutcome, isWithin } from "./try-step.ts";

export interface SightOutcome extends CheckOutcome {
  /** The test passes with these settings of the connection, and not with those that it has. */
  worksWith?: Sight;
}

/** After a test that the model failed for want of aim or of eyes, tries the settings that would explain that. */
export async function findSight(
  given: Sight,
  page: { size: ScreenSize; button: Box },
  test: (sight: Sight) => Promise<CheckOutcome>,
): Promise<SightOutcome> {
  const first = await test(given);
  if (!first.isBlind || given.textOnly) return first;
  const points = given.points === "grid" ? "pixels" : "grid";
  const meant =
    first.missedAt && (points === "grid" ? pixelOf(first.missedAt, page.size) : onGrid(first.missedAt, page.size));
  const worksWith: Sight = meant && isWithin(meant, page.button) ? { points } : { textOnly: true };
  const second = await test({ ...given, ...worksWith });
  if (second.problem) return first;
  const cure = worksWith.textOnly ? msg("worksTextOnly") : msg(points === "grid" ? "worksOnGrid" : "worksInPixels");
  return { ...second, problem: cure, worksWith };
}

function onGrid({ x, y }: Point, { width, height }: ScreenSize): Point {
  return { x: (x * GRID) / width, y: (y * GRID) / height };
}
