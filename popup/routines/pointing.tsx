import { Circle, Crosshair } from "lucide-preact";
import type { VNode } from "preact";
import type { Pointed, PointingMode } from "../../src/protocol/pointing.ts";
import { withRecordingFor } from "../../src/routines/retarget.ts";
import { fillIn } from "../../src/routines/values.ts";
import type { Routine, RoutineStep } from "../../src/schema/routine.ts";
import { ask } from "../link.ts";
import { recordSteps } from "../recording/record-steps.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import type { Editing } from "./editing.ts";

/** What each part of a step's fields is given. */
export interface StepProps<Step extends RoutineStep = RoutineStep> {
  editing: Editing;
  step: Step;
  index: number;
}

interface Props extends StepProps {
  mode: PointingMode;
  /** The step has nothing to aim at yet. */
  isBlank: boolean;
  /** The step is one that a recording can make. */
  records?: boolean;
  apply(routine: Routine, index: number, pointed: Pointed): Routine;
}

/** The buttons with which the user shows a step its target in the page. */
export function Pointing({ editing, step, index, mode, isBlank, records, apply }: Props): VNode {
  const [pointing, recording] = [useCommand(), useCommand()];
  const { routine } = editing;

  async function point(): Promise<void> {
    const pointed = await ask("point", { mode, url: pageOf(routine, index) });
    if (pointed) editing.changeAt(step.id, (now, at) => apply(now, at, pointed));
  }

  async function record(): Promise<void> {
    const recorded = await recordSteps({ routine, url: pageOf(routine, index) });
    if (recorded?.steps.length) editing.changeAt(step.id, (now, at) => withRecordingFor(now, at, recorded));
  }

  return (
    <div class="form-actions wide">
      <button
        type="button"
        class={isBlank ? "button small primary" : "button small"}
        onClick={() => (pointing.busy ? ask("cancelPointing", {}) : pointing.run(point))}
      >
        <Crosshair size={13} />
        {t(pointing.busy ? "point_cancel" : `point_${mode}`)}
      </button>
      {records && !isBlank && (
        <Button look="small" title={t("point_recordHint")} onClick={() => recording.run(record)}>
          <Circle size={9} fill="currentColor" />
          {t(recording.busy ? "point_recording" : "point_record")}
        </Button>
      )}
      <Problem text={pointing.error ?? recording.error} />
    </div>
  );
}

/** The address that the routine opened last before this step. A tab that is already on its site is used as it stands. */
export function pageOf({ start, steps, parameters }: Routine, index: number): string | undefined {
  const opened = steps.slice(0, index).findLast((step) => step.do === "open" && step.url);
  const address = opened?.do === "open" ? opened.url : start;
  const defaults = parameters.map(({ name, example = "" }) => [name, encodeURIComponent(example)]);
  return address && fillIn(address, Object.fromEntries(defaults));
}
