import { Repeat, Wrench } from "lucide-preact";
import type { VNode } from "preact";
import type { RunState } from "../../src/state/state.ts";
import { openFullTab } from "../browser.ts";
import { LEARNING, MENDING } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";

/** Offers to save a completed run as a routine, to save the repairs that a model made, or to mend a step that failed. */
export function RoutineOffer({
  runId,
  state: { status, config, replay, ending, imported },
}: {
  runId: string;
  state: RunState;
}): VNode | null {
  const stuck = ending?.stuck?.step ?? -1;
  if (replay && !replay.copy && stuck >= 0 && stuck < replay.routine.steps.length && !imported) {
    return (
      <div class="buttons">
        <Button look="small" onClick={() => openFullTab("routines", `${replay.routine.id}/${MENDING}${runId}`)}>
          <Wrench size={13} />
          {t("routine_mend", { number: stuck + 1 })}
        </Button>
      </div>
    );
  }
  const isSaved = !!replay && !replay.copy;
  if (status !== "completed" || config.readOnly || (isSaved && !Object.keys(replay.repairedSteps).length)) return null;
  return (
    <div class="buttons">
      <Button look="small" title={t("routine_saveLead")} onClick={() => openFullTab("routines", LEARNING + runId)}>
        {isSaved ? <Wrench size={13} /> : <Repeat size={13} />}
        {t(isSaved ? "routine_keepRepair" : "routine_save")}
      </Button>
    </div>
  );
}
