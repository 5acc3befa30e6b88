import type { VNode } from "preact";
import { valuesToOffer } from "../../src/routines/successors.ts";
import { withIds } from "../../src/schema/blocks.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { useRun } from "../run/use-run.ts";
import { MENDING } from "../tab/route.ts";
import { RoutinePage } from "./routine-page.tsx";

/** A routine as it is now, with a past run's values. `detail` is that run's id, after `MENDING` to open the step that failed. */
export function FromRun({ routine, detail }: { routine: Routine; detail: string }): VNode | null {
  const runId = detail.replace(MENDING, "");
  const { value: run, error } = useRun(runId);
  if (!run && !error) return null;
  const { replay, ending } = run?.state ?? {};
  if (replay?.routine.id !== routine.id) return <RoutinePage routine={routine} />;
  const failed = detail.startsWith(MENDING) ? withIds(replay.routine.steps)[ending?.stuck?.step ?? -1] : undefined;
  const past = { runId, values: valuesToOffer(replay, routine), url: replay.url };
  return <RoutinePage routine={routine} past={past} mend={failed?.id} />;
}
