import type { RunSummary } from "../schema/log.ts";
import { HISTORY_LIMIT_BYTES } from "./database.ts";

/**
 * Chooses what to delete so that the history fits: the screenshots of ended runs, oldest first, and only then whole
 * runs.
 */
export function overflowOf(
  runs: RunSummary[],
  limit: number = HISTORY_LIMIT_BYTES,
): { shots: string[]; runs: string[] } {
  let excess = runs.reduce((sum, { logBytes, shotBytes }) => sum + logBytes + shotBytes, -limit);
  const ended = runs
    .filter(({ status }) => status !== "running" && status !== "waiting")
    .toSorted((a, b) => a.updatedAt - b.updatedAt);
  const free = (size: "shotBytes" | "logBytes"): string[] =>
    ended.flatMap((run) => {
      if (excess <= 0 || !run[size]) return [];
      excess -= run[size];
      return [run.id];
    });
  return { shots: free("shotBytes"), runs: free("logBytes") };
}
