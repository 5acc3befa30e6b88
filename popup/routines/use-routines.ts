import type { Routine } from "../../src/schema/routine.ts";
import { ask } from "../link.ts";
import { type Loaded, useWatched } from "../ui/hooks.ts";

export function useRoutines(): Loaded<Routine[]> {
  return useWatched(
    () => ask("routines", {}),
    ({ type }) => type === "routines",
  );
}

/** With a run, the routine offers that run's values. */
export const routineLink = (id: string, runId?: string): string => `#routines/${id}${runId ? `/${runId}` : ""}`;
