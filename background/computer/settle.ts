import { withDeadline } from "../../src/base/async.ts";
import type { Measure, Paint, Settled } from "../../src/protocol/step.ts";
import { DocumentGone, type Frame, PageUnreachable, PageUnresponsive } from "../page/frame.ts";
import type { Tab } from "./tab.ts";

const LONGEST_LOAD_MS = 15_000;
const LONGEST_WORK_MS = 4000;
// A frame that got no input is as likely an advertisement as a part of the page.
const LONGEST_BYSTANDER_MS = 1000;
// A frame that finished this much later than the top page may have told it something.
const LAG_MS = 40;

export interface Settling {
  status: "settled" | "busy" | "loading";
  /** The top page's measurements, if it settled. The screenshot then need not ask for them. */
  drawn?: { top: Frame; measure?: Measure };
}

/** Waits for what the step caused in the tab. With `paint`, the result is then on the screen. */
export async function settle(tab: Tab, signal: AbortSignal, paint?: Paint): Promise<Settling> {
  const { navigation, traffic, requests } = tab;
  tab.endStepNow();
  const loadDeadline = performance.now() + LONGEST_LOAD_MS;
  let deadline = 0;
  let outlasted = false;
  let settling: Frame | undefined;
  for (;;) {
    signal.throwIfAborted();
    const arrived = await navigation.ended(loadDeadline, signal);
    const { changes } = navigation;
    try {
      const top = await tab.top();
      if (top !== settling) deadline = Math.min(performance.now() + LONGEST_WORK_MS, loadDeadline);
      settling = top;
      const asked = performance.now();
      const { leaving, busy, paintedAt, lagged, measure } = await settleFrames(tab, top, paint, deadline);
      if (!arrived) return { status: "loading" };
      if (leaving && changes === navigation.changes) navigation.expect();
      if (navigation.pending || changes !== navigation.changes) continue;
      // A page that was too busy to answer gets more time, once, because its results only arrive now.
      if (tab.busyAt > asked && !outlasted) {
        outlasted = true;
        deadline = performance.now() + LONGEST_WORK_MS;
        continue;
      }
      if (busy || performance.now() > deadline) return { status: "busy" };
      if (requests.busy) await requests.quiet(deadline, signal);
      else if (traffic.busy) await traffic.quiet(deadline, signal);
      else if (traffic.compiling && paint !== "early") await traffic.compiled(signal);
      else if (!leaving && !lagged && traffic.lastArrival < paintedAt)
        return { status: "settled", drawn: { top, measure } };
    } catch (error) {
      const moved = navigation.pending || changes !== navigation.changes;
      const left = error instanceof DocumentGone || (error instanceof PageUnreachable && moved);
      if (!left && !(error instanceof PageUnreachable)) throw error;
      if (!arrived || performance.now() > loadDeadline) return { status: "loading" };
      if (!left) return { status: "settled" };
    }
  }
}

async function settleFrames(
  tab: Tab,
  top: Frame,
  paint: Paint | undefined,
  deadline: number,
): Promise<Settled & { paintedAt: number; lagged: boolean; measure?: Measure }> {
  const ms = Math.max(deadline - performance.now(), 0);
  const children = tab.page.entered().filter((frame) => frame.frameId !== 0);
  const settlingChildren = Promise.all(
    children.map((frame) => settleChild(frame, tab.touched.has(frame), !!paint, ms)),
  );
  const settled = await top.call("settle", { paint, ms });
  const done = performance.now();
  const lastTouched = Math.max(0, ...(await settlingChildren));
  return { ...settled, paintedAt: done - settled.paintedMs, lagged: lastTouched > done + LAG_MS };
}

/** Returns when a frame that got input was done. One that leaves or hangs is not waited for. */
async function settleChild(frame: Frame, touched: boolean, paint: boolean, most: number): Promise<number> {
  const ms = touched ? most : Math.min(most, LONGEST_BYSTANDER_MS);
  const settling = frame.call("settle", { paint: paint && touched ? "drawn" : undefined, ms });
  return withDeadline(settling, ms + LONGEST_BYSTANDER_MS, () => new PageUnresponsive()).then(
    () => (touched ? performance.now() : 0),
    () => 0,
  );
}
