import type { RowChunk, ScrollGoal } from "../protocol/tables.ts";
import type { RunContext } from "../run/context.ts";
import type { Gap, Stop } from "../schema/table.ts";
import type { Collector } from "./collector.ts";
import { LONGEST_WAIT_MS, poll, type TableFinder } from "./finder.ts";

/**
 * How long to wait for rows after a scroll: when the page says it has more, when scrolling loaded some before, and
 * otherwise.
 */
const ROW_WAIT_MS = { expected: 5000, likely: 1500, possible: 600 };

interface Sweep {
  run: RunContext;
  finder: TableFinder;
  collector: Collector;
  /** No control leads further, so any other rows would come by scrolling. */
  isLast: boolean;
}

/** Reads one page's rows from `first` on, and scrolls for more until none come. */
export async function sweep(
  { run, finder, collector, isLast }: Sweep,
  first: RowChunk,
): Promise<{ stop?: Stop; gaps?: Gap[] }> {
  const { tables } = run.computer;
  let chunk = first;
  let [grew, moved, outlasted] = [false, false, false];
  const read = (): Promise<RowChunk | null> => finder.with((table) => tables.rows(table, chunk.cursor));
  const advances = (next: RowChunk | null): boolean => !!next && (next.rows.length > 0 || next.more);

  async function scrollForMore(to: ScrollGoal): Promise<RowChunk | null> {
    moved = !!(await finder.with((table) => tables.scroll(table, to))) || moved;
    const next = await read();
    if (advances(next) || collector.seen >= (next?.declared ?? Infinity)) return next;
    const unsure = to === "end" && isLast && moved ? ROW_WAIT_MS.possible : 0;
    const patience = !next || next.expecting ? ROW_WAIT_MS.expected : grew ? ROW_WAIT_MS.likely : unsure;
    if (!patience) return next;
    return (await waitForRows(patience)) ?? (await outlastRequests()) ?? read();
  }

  function waitForRows(ms: number): Promise<RowChunk | null | undefined> {
    return poll(run, ms, () => read().then((late) => (advances(late) ? late : undefined)));
  }

  /** A request that is still open may be for the next rows. */
  async function outlastRequests(): Promise<RowChunk | null | undefined> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (!outlasted && (await tables.requests()).open) {
      const late = await waitForRows(ROW_WAIT_MS.possible);
      if (late) return late;
      outlasted = performance.now() > deadline;
      if (!outlasted && !(await tables.requests()).open) return waitForRows(ROW_WAIT_MS.possible);
    }
  }

  await tables.watchRequests();
  for (;;) {
    const stop = collector.take(chunk) ?? (run.state.open[0]?.halted ? "halted" : undefined);
    if (stop) return { stop };
    let next = await (chunk.more ? read() : scrollForMore("onward"));
    if (next && !advances(next)) next = await scrollForMore("end");
    if (!next) return { stop: "lost" };
    if (!advances(next)) {
      const complete = collector.seen >= (next.declared ?? Infinity);
      const refused = !complete && isLast && moved && (await tables.requests()).refused > 0;
      const unseen = !complete && (next.expecting || (outlasted && grew));
      return { stop: collector.take(next) ?? (refused ? "refused" : undefined), gaps: unseen ? ["skipped"] : [] };
    }
    grew ||= !chunk.more;
    chunk = next;
  }
}
