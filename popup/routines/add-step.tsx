import { Circle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ADDITIONS, type Addition, withNewStep } from "../../src/routines/new-steps.ts";
import { withRecordingAt } from "../../src/routines/retarget.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { recordSteps } from "../recording/record-steps.ts";
import { sentenceText } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Select } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/problem.tsx";
import type { Editing } from "./editing.ts";
import { pageOf } from "./pointing.tsx";
import { stepSentence } from "./words.ts";

interface Props {
  editing: Editing;
  /** Where the step goes, unless the user picks another place. */
  index: number;
  onAdded(id?: string): void;
  onClose(): void;
}

export function AddStep({ editing: { routine, change }, index: first, onAdded, onClose }: Props): VNode {
  const [index, setIndex] = useState(first);
  const recording = useCommand();
  const words = {
    value: t("add_nameValue"),
    file: t("add_nameFile"),
    row: t("add_nameRow"),
    notFound: t("add_notFound"),
  };

  function add(changed: Routine): void {
    change(() => changed);
    onAdded(changed.steps[index]?.id);
    onClose();
  }

  async function record(): Promise<void> {
    const recorded = await recordSteps({ routine, url: pageOf(routine, index) });
    if (!recorded?.steps.length) return;
    change((now) => withRecordingAt(now, index, recorded));
    onClose();
  }

  function choice(kind: Addition): VNode | undefined {
    const changed = withNewStep(routine, index, kind, words);
    return (
      changed && (
        <button key={kind} type="button" onClick={() => add(changed)}>
          <b>{t(`add_${kind}`)}</b>
          <span class="hint">{t(`add_${kind}Hint`)}</span>
        </button>
      )
    );
  }

  const places = routine.steps.map((step, at): [string, string] => [
    String(at + 1),
    oneLine(`${t("add_afterStep", { number: at + 1 })}: ${sentenceText(stepSentence(step))}`, 90),
  ]);
  return (
    <Modal title={t("add_title")} onClose={onClose}>
      <div class="add-step">
        <Select
          name="place"
          label={t("add_place")}
          value={String(index)}
          options={[["0", t("add_first")], ...places]}
          onChange={(at) => setIndex(Number(at))}
        />
        <button type="button" class="wide" onClick={() => recording.run(record)}>
          <b>
            <Circle size={10} fill="currentColor" /> {t(recording.busy ? "point_recording" : "add_record")}
          </b>
          <span class="hint">{t("point_recordHint")}</span>
        </button>
        <Problem text={recording.error} />
        {ADDITIONS.map(choice)}
      </div>
    </Modal>
  );
}
