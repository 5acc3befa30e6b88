import { Refusal } from "../../src/base/errors.ts";
import { msg } from "../../src/base/message.ts";
import type { Aim, TurnSoFar } from "../../src/ports/computer.ts";
import type { InputAction } from "../../src/schema/actions.ts";
import { mapPoints, pointsOf } from "../../src/schema/points.ts";
import type { Viewport } from "../../src/schema/turn.ts";
import { innermost, type Page, type Placed, type Route, toFrame } from "../page/page.ts";
import { refuseUnseen } from "./snapshots.ts";
import type { Tab } from "./tab.ts";

const FRESH_MS = 8;

/** What the action would hit now, provided that its points still mean what they did in the screenshot. */
export async function aimAt(
  tab: Tab,
  action: InputAction,
  seen?: Viewport,
  turn?: TurnSoFar,
  marks = !!seen && action.type !== "scroll",
): Promise<Aim> {
  const [point] = pointsOf(action);
  if (!seen) return aimAlong(await (point ? tab.page.routeTo(point) : tab.page.routeToFocus()), action, marks);
  if (tab.number !== seen.tab) throw new Refusal(msg("otherTab"));
  const top = await tab.page.top();
  const measuring = point && top.frame.call("measure");
  // Asked before the inspection, since it gives back the focus that a click on Approve took.
  const routing = point ? tab.page.routeTo(point, top) : tab.page.routeToFocus(top);
  const guess = guessAim(tab.page, top, action, marks);
  const { snapshot } = seen;
  const comparing = turn && snapshot ? refuseUnseen(tab.page, top, routing, action, { ...turn, snapshot }) : undefined;
  comparing?.catch(() => {});
  const [size, route] = await Promise.all([measuring, routing]);
  if (size && (size.width !== seen.width || size.ratio !== seen.ratio)) {
    throw new Refusal(msg("zoomed"));
  }
  await comparing;
  return guess && innermost(route).frame === top.frame ? guess : aimAlong(route, action, marks);
}

/** Where no frame is known, the top page is inspected without waiting to learn which frame the action reaches. */
export function guessAim(page: Page, top: Placed, action: InputAction, marks = false): Promise<Aim> | undefined {
  const guess = page.entered().length === 1 ? aimAlong([top], action, marks) : undefined;
  guess?.catch(() => {});
  return guess;
}

export async function aimAlong(route: Route, action: InputAction, marks = false): Promise<Aim> {
  const { frame, placement } = innermost(route);
  const local = mapPoints(action, (point) => toFrame(point, placement));
  // Without a mark the run goes on all the same, and only a routine learned from it is the poorer.
  const marking = marks ? frame.call("markTarget", local).catch(() => undefined) : undefined;
  return {
    inspection: await frame.call("inspect", local),
    mark: await marking,
    documents: route.map(({ frame: { id, url, origin } }) => ({ id, url, origin })),
  };
}

/** An aim, with the action that it was for and when it was taken. */
export interface RecentAim {
  action: InputAction;
  aim: Aim;
  at: number;
}

/**
 * Whether keys may go by the aim that was just taken, with no second look. They must activate nothing, so that a move of
 * the focus in that moment does no more than one between two of the keys would.
 */
export function standsForKeys({ action, aim, at }: RecentAim, keys: InputAction): boolean {
  const isPlain = !aim.inspection.signals && aim.documents.length === 1 && !(keys.type === "type" && keys.whole);
  return action === keys && isPlain && performance.now() - at < FRESH_MS;
}
