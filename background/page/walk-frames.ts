import { withDeadline } from "../../src/base/async.ts";
import { siteOf } from "../../src/gate/sites.ts";
import type { Hop } from "../../src/protocol/frames.ts";
import { PageUnresponsive } from "./frame.ts";
import type { Page, Placed } from "./page.ts";

/** The walk has entered as many frames as it may. */
export class TooManyFrames extends Error {}

export interface WalkLimits {
  /** How many frames may be entered, besides the top page. */
  mostFrames?: number;
  /** The time for connecting to one frame. */
  enterMs?: number;
  /** The time for connecting to one frame and visiting it, with all the frames inside it. */
  visitMs?: number;
}

export interface VisitedFrame extends Placed {
  /** The sites of the documents from the top page down to this one. It is empty where the top page has no site. */
  sites: string[];
}

/** `descend` visits a child frame. It rejects if the frame is unreachable, leaves, or exceeds a limit. */
type Visitor<Result> = (visited: VisitedFrame, descend: (hop: Hop) => Promise<Result>) => Promise<Result>;

/**
 * Visits the top page, and each frame that a visit descends into. The visitor chooses the frames, because most replies
 * list them already, and because only it knows what a frame that fails means for its result.
 */
export function walkFrames<Result>(
  page: Page,
  top: Placed,
  limits: WalkLimits,
  visit: Visitor<Result>,
): Promise<Result> {
  let framesLeft = limits.mostFrames ?? Number.POSITIVE_INFINITY;

  function visitFrame(placed: Placed, outerSites: string[]): Promise<Result> {
    // A sandboxed document without an address of its own belongs to the one around it.
    const site = siteOf(placed.frame.origin) ?? siteOf(placed.frame.url) ?? outerSites.at(-1);
    const sites = site ? [...outerSites, site] : [];
    return visit({ ...placed, sites }, async (hop) => {
      if (framesLeft-- <= 0) throw new TooManyFrames();
      const entering = within(limits.enterMs, page.enter(placed, hop));
      return within(
        limits.visitMs,
        entering.then((child) => visitFrame(child, sites)),
      );
    });
  }

  return visitFrame(top, []);
}

function within<Result>(ms: number | undefined, work: Promise<Result>): Promise<Result> {
  return ms === undefined ? work : withDeadline(work, ms, () => new PageUnresponsive());
}
