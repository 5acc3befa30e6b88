import type { VNode } from "preact";
import type { RoutineStep } from "../../src/schema/routine.ts";
import { t } from "../text/t.ts";
import { Field } from "../ui/form.tsx";
import { Phrase } from "../ui/words.tsx";
import { stepSentence } from "./words.ts";

export function StepFields({ step, onChange }: { step: RoutineStep; onChange(step: RoutineStep): void }): VNode {
  const field = (label: string, value: string | undefined, changes: (text: string) => object): VNode => (
    <Field
      label={label}
      dir="auto"
      value={value ?? ""}
      onInput={(event) => onChange({ ...step, ...changes(event.currentTarget.value) })}
    />
  );
  const target = "target" in step ? step.target : undefined;
  const otherSigns = step.expect?.texts?.slice(1) ?? [];
  const signOf = (text: string): object => ({
    expect: { ...step.expect, texts: text ? [text, ...otherSigns] : otherSigns },
  });
  return (
    <details>
      <summary>
        <Phrase sentence={stepSentence(step)} />
      </summary>
      <div class="field-row">
        {target && field(t("routine_target"), target.name, (name) => ({ target: { ...target, name } }))}
        {target &&
          field(t("routine_row"), target.within, (within) => ({ target: { ...target, within: within || undefined } }))}
        {"value" in step && field(t("routine_value"), step.value, (value) => ({ value }))}
        {step.do === "open" && field(t("routine_address"), step.url, (url) => ({ url }))}
        {step.do === "improvise" &&
          field(t("routine_instruction"), step.instruction, (instruction) => ({ instruction }))}
        {(step.do === "click" || step.do === "press") && field(t("routine_sign"), step.expect?.texts?.[0], signOf)}
      </div>
    </details>
  );
}
