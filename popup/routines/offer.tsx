import { Repeat, Wrench } from "lucide-preact";
import type { VNode } from "preact";
import type { RunState } from "../../src/state/state.ts";
import { openFullTab } from "../browser.ts";
import { LEARNING } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";

/** Offers to save a completed run as a routine, or to save the repairs that a model made to a routine. */
export function RoutineOffer({
  runId,
  state: { status, config, replay },
}: {
  runId: string;
  state: RunState;
}): VNode | null {
  if (status !== "completed" || config.readOnly || (replay && !Object.keys(replay.repairedSteps).length)) return null;
  return (
    <div class="buttons">
      <Button look="small" title={t("routine_saveLead")} onClick={() => openFullTab("routines", LEARNING + runId)}>
        {replay ? <Wrench size={13} /> : <Repeat size={13} />}
        {t(replay ? "routine_keepRepair" : "routine_save")}
      </Button>
    </div>
  );
}
