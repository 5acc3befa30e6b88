import type { Journal } from "../run/journal.ts";
import type { ReplayOutcome } from "../schema/replay.ts";
import type { Routine } from "../schema/routine.ts";
import type { Sheet } from "../sheets/write.ts";
import { isInPass } from "../state/flow.ts";
import { type Progress, START } from "../state/replay-progress.ts";
import type { RunState } from "../state/state.ts";
import { loadParts, sheetOf } from "../tables/assemble.ts";
import { whyOnlyTried } from "./only-tried.ts";
import { passesOf, readResultsOf } from "./passes.ts";
import { learnedBy } from "./replies/learn-from-replay.ts";

/** Sums up a replay that has ended. */
export function outcomeOf(state: RunState): ReplayOutcome {
  const { replay, ending, grants } = state;
  const progress = replay as Progress;
  const { status = "cancelled", stuck, error, reason } = ending ?? {};
  const step = stuck?.step ?? progress.cursor.step;
  const steps = [...(progress.standing?.steps ?? []), ...progress.approved];
  const writes = [...new Set([...(progress.standing?.writes ?? []), ...progress.approvedWrites])];
  return {
    status,
    step: status === "completed" || step === START ? undefined : step,
    cause: stuck?.cause,
    reason: error ?? reason ?? (status === "completed" ? whyOnlyTried(state) : undefined),
    sent: progress.committed.every((each) => isInPass(progress.flow.pass, each))
      ? "no"
      : status === "completed"
        ? "yes"
        : "unknown",
    passes: passesOf(progress, error),
    extracted: readResultsOf(progress, error),
    standing: { sites: [...new Set(grants)], steps, writes },
    repaired: status === "completed" ? repairedRoutine(progress) : undefined,
    learned: status === "completed" ? learnedBy(state) : undefined,
  };
}

/** The routine with the replay's repairs in it, or undefined if no step was repaired. */
export function repairedRoutine({ routine, repairedSteps }: Progress): Routine | undefined {
  const steps = routine.steps.flatMap((step, index) => repairedSteps[index] ?? step);
  return JSON.stringify(steps) === JSON.stringify(routine.steps) ? undefined : { ...routine, steps };
}

/** The rows of every table that the replay extracted, keyed by their headers. */
export async function extractedBy(journal: Journal): Promise<ReplayOutcome["extracted"]> {
  const { state } = journal;
  const sheets = resultTablesOf(state).map(async (index) => {
    const { parts = [], recipe } = state.tables[index] ?? {};
    return sheetOf(await loadParts(parts, (id) => journal.file(id)), recipe?.columns);
  });
  return (await Promise.all(sheets)).flatMap(recordsOf);
}

/** The places of the run's tables, without the lists that its loops went through. */
export function resultTablesOf({ tables, replay }: RunState): number[] {
  return [...tables.keys()].filter((index) => !replay?.flow.listTables.includes(index));
}

export function recordsOf({ headers, rows }: Sheet): ReplayOutcome["extracted"] {
  return rows.map((row) => Object.fromEntries(headers.map((header, at) => [header, row[at] ?? ""])));
}
