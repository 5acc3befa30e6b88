import { useMemo } from "preact/hooks";
import type { Entry } from "../../src/schema/log.ts";
import { apply, fold } from "../../src/state/fold.ts";
import { requestsIn } from "../../src/state/requests.ts";
import type { Activity, RunState } from "../../src/state/state.ts";
import { ask } from "../link.ts";
import { type Loaded, useWatched } from "../ui/hooks.ts";
import { type TimelineItem, timelineOf } from "./timeline.ts";

export interface FollowedRun {
  id: string;
  state: RunState;
  /** How many entries the log has. */
  length: number;
  /** The same array for as long as the log doesn't grow. */
  items: TimelineItem[];
  /** Each request to the model, by its index in the log. */
  requests: { index: number; answered: boolean }[];
  activity?: Activity;
}

/** Follows a run's log, fetching only the entries that are new. */
export function useRun(id: string): Loaded<FollowedRun> {
  const catchUp = useMemo(() => follower(id), [id]);
  return useWatched(catchUp, (event) => event.type === "run" && event.runId === id);
}

function follower(id: string): () => Promise<FollowedRun> {
  let log: Entry[] = [];
  let known: Omit<FollowedRun, "activity"> | undefined;
  return async () => {
    const { entries, activity } = await ask("log", { runId: id, from: log.length });
    if (known && !entries.length) return { ...known, activity };
    if (known) for (const entry of entries) apply(known.state, entry);
    log = log.concat(entries);
    const requests = requestsIn(log).map((index) => ({ index, answered: log[index]?.type === "turn" }));
    known = { id, state: known?.state ?? fold(log), length: log.length, items: timelineOf(log), requests };
    return { ...known, activity };
  };
}
