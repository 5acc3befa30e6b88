// The editor's fields for a condition and for a loop.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addOtherwise } from "../../src/routines/edit-steps.ts";
import { namesKnownAt } from "../../src/routines/names.ts";
import { followingRow, recordsToReplace, withBlockEnd } from "../../src/routines/new-steps.ts";
import { NO_TARGET } from "../../src/routines/retarget.ts";
import { blockMarkedBy } from "../../src/schema/blocks.ts";
import type { Condition, StepOf } from "../../src/schema/routine.ts";
import { quote, sentenceText } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/form.tsx";
import { setterFor } from "./editing.ts";
import type { StepProps } from "./pointing.tsx";
import { ListFields, TargetFields } from "./target-fields.tsx";
import { NameField, TextField } from "./text-fields.tsx";
import { stepSentence } from "./words.ts";

const TESTS = ["text", "target", "empty", "is"] as const;
type Test = (typeof TESTS)[number];

export function ConditionFields(props: StepProps<StepOf<"if">>): VNode {
  const { editing, step, index } = props;
  const { when } = step;
  const names = namesKnownAt(editing.routine, index);
  const set = (changed: Condition): void => setterFor(editing, step)({ when: changed });
  // Until the user has typed what the value must be, the file can't tell this test from "is empty".
  const [compares, setCompares] = useState("value" in when && !!when.is);
  const test: Test = "text" in when ? "text" : "target" in when ? "target" : compares || when.is ? "is" : "empty";
  const offered = TESTS.filter((each) => names.length || each === test || each === "text" || each === "target");

  function choose(choice: string): void {
    const [chosen, negated] = choice.split("_");
    const not = negated ? true : undefined;
    const value = "value" in when ? when.value : `{${names[0]}}`;
    setCompares(chosen === "is");
    if (chosen === test) set({ ...when, not });
    else if (chosen === "text") set({ text: "", not });
    else set(chosen === "target" ? { target: NO_TARGET, not } : { value, is: "", not });
  }

  return (
    <>
      <Select
        name="test"
        label={t("field_if")}
        value={when.not ? `${test}_not` : (test as string)}
        options={offered.flatMap((each): [string, string][] => [
          [each, t(`field_if_${each}`)],
          [`${each}_not`, t(`field_if_${each}_not`)],
        ])}
        onChange={choose}
      />
      {"text" in when && (
        <TextField
          label={t("field_text")}
          required
          value={when.text}
          names={names}
          onText={(text) => set({ ...when, text })}
        />
      )}
      {"target" in when && (
        <TargetFields {...props} target={when.target} onTarget={(target) => set({ ...when, target })} />
      )}
      {"value" in when && (
        <Select
          name="value"
          label={t("routine_value")}
          value={when.value}
          options={[...new Set([...names.map((name) => `{${name}}`), when.value])].map((each) => [each, each])}
          onChange={(value) => set({ ...when, value })}
        />
      )}
      {"value" in when && test === "is" && (
        <TextField label={t("field_is")} required value={when.is} names={names} onText={(is) => set({ ...when, is })} />
      )}
      <BlockEnd {...props} />
      {blockMarkedBy(editing.routine.steps, index)?.otherwise === undefined && (
        <div class="wide">
          <Button
            look="small"
            onClick={() => editing.change((now) => ({ ...now, steps: addOtherwise(now.steps, index) }))}
          >
            {t("field_addOtherwise")}
          </Button>
        </div>
      )}
    </>
  );
}

export function LoopFields(props: StepProps<StepOf<"each">>): VNode {
  const { editing, step, index } = props;
  const records = step.key ? recordsToReplace(editing.routine, index) : undefined;
  const columns = [...new Set([...step.list.headers, step.key])].filter(Boolean);
  return (
    <>
      <ListFields {...props} />
      {columns.length > 0 && (
        <Select
          name="key"
          label={t("field_key")}
          value={step.key}
          options={columns.map((column) => [column, oneLine(column, 60)])}
          onChange={(key) => setterFor(editing, step)({ key })}
        />
      )}
      <NameField editing={editing} label={t("field_readName")} hint={t("field_loopNameHint")} name={step.name} />
      <BlockEnd {...props} />
      {records && (
        <div class="decision unknown wide" role="status">
          <p>{t("field_loopUnused", { name: `{${step.name}}` })}</p>
          {records.map((record) => (
            <Button look="small" onClick={() => editing.change((now) => followingRow(now, index, record))}>
              {t("field_loopReplace", { words: quote(record, 30) })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** Lets the user say which steps the block takes in. */
function BlockEnd({ editing, index }: StepProps): VNode {
  const { steps } = editing.routine;
  const last = (blockMarkedBy(steps, index)?.end ?? 0) - 1;
  const options = steps.flatMap((step, at): [string, string][] => {
    if (at !== last && (at <= index || !withBlockEnd(steps, index, at))) return [];
    return [
      [String(at), at === index ? t("field_noSteps") : oneLine(`${at + 1}. ${sentenceText(stepSentence(step))}`, 70)],
    ];
  });
  return (
    <Select
      name="last"
      label={t("field_lastStep")}
      value={String(last)}
      options={options}
      onChange={(at) =>
        editing.change((now) => ({ ...now, steps: withBlockEnd(now.steps, index, Number(at)) ?? now.steps }))
      }
    />
  );
}
