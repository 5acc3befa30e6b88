import type { VNode } from "preact";
import type { Routine } from "../../src/schema/routine.ts";
import { ask } from "../link.ts";
import { runLink } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { useWatched } from "../ui/hooks.ts";
import { PageHead } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Review } from "./review.tsx";

export function Learned({ runId, routines }: { runId: string; routines: Routine[] }): VNode {
  const { value: routine, error } = useWatched(() => ask("learnRoutine", { runId }));
  // A recording is no run, and has no page to go back to.
  const leave = async (): Promise<void> =>
    location.assign((await ask("runs", {})).some(({ id }) => id === runId) ? runLink(runId) : "#routines");
  return (
    <>
      <PageHead title={t("routine_save")} lead={t("routine_saveLead")} />
      <Problem text={error} />
      {routine && <Review routine={routine} routines={routines} submit={t("common_save")} onCancel={leave} />}
    </>
  );
}
