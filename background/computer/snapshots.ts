// Input may reach only what the model saw. The documents keep the snapshots, so they outlast the background.

import { sleep } from "../../src/base/async.ts";
import { Unseen } from "../../src/base/errors.ts";
import { type Message, msg } from "../../src/base/message.ts";
import type { TurnSoFar } from "../../src/ports/computer.ts";
import type { Comparison, Difference } from "../../src/protocol/snapshot.ts";
import type { InputAction, Point } from "../../src/schema/actions.ts";
import { pressedPointsOf } from "../../src/schema/points.ts";
import type { Page, Placed, Route } from "../page/page.ts";
import { walkFrames } from "../page/walk-frames.ts";

const FRAME_DEADLINE_MS = 1500;

const REFUSALS: Record<Difference, Message> = {
  document: msg("unseenDocument"),
  address: msg("unseenAddress"),
  control: msg("unseenControl"),
  focus: msg("unseenFocus"),
};

/** The latest snapshot of each page, whose frames may still be being entered. */
const underWay = new WeakMap<Page, Promise<void>>();

/** Has the documents in view remember what they show, and returns the snapshot's id. Nothing waits for them. */
export function takeSnapshot(page: Page, top: Placed): string {
  const id = crypto.randomUUID();
  const taking = walkFrames<void>(page, top, {}, async ({ frame, placement }, descend) => {
    await Promise.allSettled((await frame.call("takeSnapshot", { id, placement })).map(descend));
  });
  underWay.set(
    page,
    taking.catch(() => {}),
  );
  return id;
}

/** Refuses the action where a document on its way is not as the snapshot has it. The top page is asked at once. */
export async function refuseUnseen(
  page: Page,
  top: Placed,
  routing: Promise<Route>,
  action: InputAction,
  { snapshot: id, touched, ahead }: TurnSoFar & { snapshot: string },
): Promise<void> {
  const keys = action.type === "type" || action.type === "keypress";
  // A scroll does no harm, but the presses after it count on where it began.
  const points = action.type === "scroll" && ahead.length && !touched ? [action.at] : pressedPointsOf(action);
  const compare = ({ frame, placement }: Placed, part?: Partial<Comparison>): Promise<Difference | null> =>
    frame.call("compareWithSnapshot", { id, placement, touched, points, keys, ahead, ...part });
  const framesReady = (): Promise<void> => Promise.race([underWay.get(page), sleep(FRAME_DEADLINE_MS)]);
  const compareFrame = async (placed: Placed): Promise<Difference | null> => {
    const difference = await compare(placed);
    return difference === "document" ? framesReady().then(() => compare(placed)) : difference;
  };
  const [outer, route] = await Promise.all([compare(top), routing]);
  const inner = keys || points.length ? route.slice(1) : [];
  const difference = outer ?? (await Promise.all(inner.map(compareFrame))).find(Boolean);
  if (difference) throw new Unseen(REFUSALS[difference]);
  if (touched || page.entered().length === 1) return;

  // The later presses may go to other frames, which must note what is there before this input changes it.
  const noteAhead = async (point: Point): Promise<unknown> => {
    const others = (await page.routeTo(point, top))
      .slice(1)
      .filter(({ frame }) => !inner.some((each) => each.frame === frame));
    return Promise.all(others.map((placed) => compare(placed, { points: [], keys: false })));
  };
  await Promise.race([Promise.allSettled(ahead.map(noteAhead)), sleep(FRAME_DEADLINE_MS)]);
}
