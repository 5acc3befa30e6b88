// Finding a target across the documents of a tab.
import { sleep, withDeadline } from "../../src/base/async.ts";
import { elementRef } from "../../src/base/element-ref.ts";
import type { FindResult, Searching } from "../../src/ports/computer.ts";
import type { Query } from "../../src/protocol/targets.ts";
import { PageUnresponsive } from "../page/frame.ts";
import { fromFrame, innermost, type Page, type Placed } from "../page/page.ts";
import { walkFrames } from "../page/walk-frames.ts";
import type { Tab } from "./tab.ts";

const MOST_FRAMES = 20;
// Smaller frames are counters and trackers.
const SMALLEST_FRAME = 5;
const FRAME_DEADLINE_MS = 2000;
// A frame in another process scrolls its parents a moment after itself.
const SCROLLING_MS = 60;

type Result = Pick<FindResult, "count" | "found" | "moved">;

export async function search({ page }: Tab, query: Query, searching: Searching): Promise<Result> {
  const top = await page.top();
  if (!searching.maySearch(top.frame.address)) return { count: 0 };
  const wasInFrame = query.target.frame !== undefined;
  const own = wasInFrame ? undefined : await ask(top, query, searching);
  if (own?.count) return own;
  const frames = await framesIn(page, top, searching);
  // A namesake in the top page must not stand in for a frame that is still loading.
  if (!frames.length) return own ?? ask(top, query, searching);

  const glance = { ...query, readies: undefined };
  const answers = frames.map((placed) =>
    inTime(ask(placed, glance, searching)).then((result) => ({ placed, ...result })),
  );
  const all = (await Promise.all(answers)).filter(({ count }) => count);
  const familiar = all.filter(({ found }) => found?.familiar);
  const [first, ...others] = familiar.length ? familiar : all;
  if (!first) {
    if (wasInFrame && query.explores) await top.frame.call("findTarget", { ...glance, seeks: "nothing" });
    return { count: 0, moved: own?.moved || (await Promise.all(answers)).some(({ moved }) => moved) };
  }
  if (others.length || !first.found) return { count: all.reduce((sum, { count = 0 }) => sum + count, 0) };
  if (!query.readies) return { count: 1, found: first.found };

  // The frame moves as its target is scrolled to, so its position is read afterwards.
  await ask(first.placed, query, searching);
  if (first.placed.frame.origin !== top.frame.origin && query.seeks !== "search box") await sleep(SCROLLING_MS);
  const moved = (await framesIn(page, top, searching)).find(({ frame }) => frame === first.placed.frame);
  if (!moved) return { count: 0 };
  const { count, found } = await ask(moved, query, searching);
  // A frame may hold the focus by its own account while its parent still sends keys to a sibling. A click mends that.
  const focused = !!found?.focused && innermost(await page.routeToFocus(top)).frame === moved.frame;
  return { count, found: found && { ...found, focused } };
}

async function ask({ frame, placement }: Placed, query: Query, { mayFocus }: Searching): Promise<Result> {
  const readies = query.readies === "focus" && !mayFocus(frame.address) ? "point" : query.readies;
  const { count, found, moved } = await frame.call("findTarget", { ...query, readies });
  if (!found) return { count, moved };
  const point = found.point && fromFrame(found.point, placement);
  return { count, found: { ...found, point, element: elementRef(frame.id, found.handle) } };
}

export async function framesIn(
  page: Page,
  top: Placed,
  { maySearch }: Pick<Searching, "maySearch">,
): Promise<Placed[]> {
  const limits = { mostFrames: MOST_FRAMES, enterMs: FRAME_DEADLINE_MS };
  const all = await walkFrames<Placed[]>(page, top, limits, async (placed, descend) => {
    if (!maySearch(placed.frame.address)) return [];
    const hops = (await inTime(placed.frame.call("childFrames", { smallest: SMALLEST_FRAME, thorough: false }))) ?? [];
    const inner = await Promise.all(hops.map((hop) => descend(hop).catch(() => [])));
    return [placed, ...inner.flat()];
  });
  return all.slice(1);
}

/** Gives undefined for a frame that hangs or leaves, so that the search goes on without it. */
export function inTime<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  return withDeadline(call, FRAME_DEADLINE_MS, () => new PageUnresponsive()).catch(() => undefined);
}
