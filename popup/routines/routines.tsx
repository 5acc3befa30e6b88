import type { VNode } from "preact";
import { LEARNING } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { Problem } from "../ui/problem.tsx";
import { FromRun } from "./from-run.tsx";
import { Learned } from "./learned.tsx";
import { RoutineList } from "./routine-list.tsx";
import { RoutinePage } from "./routine-page.tsx";
import { useRoutines } from "./use-routines.ts";

/** The list, one routine, or the routine of a run that is yet to be saved. */
export function Routines({ id, detail }: { id?: string; detail?: string }): VNode {
  const { value: routines, error } = useRoutines();
  if (!routines) return <Problem text={error} />;
  if (!id) return <RoutineList routines={routines} />;
  if (id.startsWith(LEARNING)) return <Learned runId={id.slice(LEARNING.length)} routines={routines} />;
  const routine = routines.find((each) => each.id === id);
  if (!routine) return <Problem text={t("routine_gone")} />;
  return detail ? <FromRun key={detail} routine={routine} detail={detail} /> : <RoutinePage routine={routine} />;
}
