import { ArrowDown, ArrowUp, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveStep, removeStep } from "../../src/routines/edit-steps.ts";
import type { UnknownName } from "../../src/routines/names.ts";
import { depthsOf } from "../../src/schema/blocks.ts";
import type { RoutineStep } from "../../src/schema/routine.ts";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { RemoveButton } from "../ui/panel.tsx";
import { AddStep } from "./add-step.tsx";
import type { Editing } from "./editing.ts";
import { StepSummary } from "./outline.tsx";
import { StepFields } from "./step-fields.tsx";
import { UnknownNames } from "./unknown-names.tsx";

interface Props {
  editing: Editing;
  unknown: UnknownName[];
  /** The step to open and bring into view. A new object does so again. */
  opened: { id?: string };
  onOpen(id?: string): void;
}

/** The editor's steps. Each opens to show its fields. */
export function StepList({ editing, unknown, opened, onOpen }: Props): VNode {
  const { steps } = editing.routine;
  const [addingAt, setAddingAt] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  const depths = depthsOf(steps);

  useLayoutEffect(() => {
    const details = list.current?.children[steps.findIndex(({ id }) => id === opened.id)]?.querySelector("details");
    if (!details) return;
    details.open = true;
    // The dialog that asked for this is closing, and the page may still scroll to its top.
    requestAnimationFrame(() => {
      details.scrollIntoView({ block: "center" });
      details.querySelector<HTMLElement>(":scope > div :is(button, input, select)")?.focus({ preventScroll: true });
    });
  }, [opened]);

  function row(step: RoutineStep, index: number): VNode {
    const name = t("routine_step", { number: index + 1 });
    const setSteps = (changed = steps): void => editing.change((routine) => ({ ...routine, steps: changed }));
    const [up, down] = [moveStep(steps, index, -1), moveStep(steps, index, 1)];
    return (
      <li key={step.id} style={{ "--depth": depths[index] }}>
        <div>
          {step.do === "else" || step.do === "end" ? (
            <p class="block-edge">
              <StepSummary step={step} />
            </p>
          ) : (
            // The browser can't show what is wrong with a field that is folded away.
            <details onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute("open", true)}>
              <summary>
                <StepSummary step={step} />
              </summary>
              <StepFields editing={editing} step={step} index={index} />
            </details>
          )}
          <UnknownNames editing={editing} unknown={unknown} step={index} />
        </div>
        <span class="step-tools">
          <IconButton icon={Plus} label={t("add_after", { name })} onClick={() => setAddingAt(index + 1)} />
          <IconButton icon={ArrowUp} label={t("routine_earlier")} disabled={!up} onClick={() => setSteps(up)} />
          <IconButton icon={ArrowDown} label={t("routine_later")} disabled={!down} onClick={() => setSteps(down)} />
          <RemoveButton name={name} onClick={() => setSteps(removeStep(steps, index))} />
        </span>
      </li>
    );
  }

  return (
    <>
      <ol ref={list} class="routine-steps editing">
        {steps.map(row)}
      </ol>
      <Button look="small" onClick={() => setAddingAt(steps.length)}>
        <Plus size={13} />
        {t("add_title")}
      </Button>
      {addingAt !== undefined && (
        <AddStep editing={editing} index={addingAt} onAdded={onOpen} onClose={() => setAddingAt(undefined)} />
      )}
    </>
  );
}
