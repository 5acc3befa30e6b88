// The fields of one step in the editor. Those of conditions and loops are in block-fields.tsx.

import type { VNode } from "preact";
import { namesKnownAt } from "../../src/routines/names.ts";
import type { StepOf } from "../../src/schema/routine.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Choice, Field, Select } from "../ui/form.tsx";
import { ConditionFields, LoopFields } from "./block-fields.tsx";
import { setterFor } from "./editing.ts";
import type { StepProps } from "./pointing.tsx";
import { ListFields, PlaceFields, TargetFields } from "./target-fields.tsx";
import { NameField, TextField } from "./text-fields.tsx";

const KEYS = ["Enter", "Tab", "Escape", "ArrowDown", "ArrowUp", "Backspace", "Delete", "Control+Enter", "Control+s"];

export function StepFields(props: StepProps): VNode {
  const { editing, step } = props;
  const set = setterFor(editing, step);
  const target = "target" in step ? step.target : undefined;
  return (
    <div class="field-row">
      {target && <TargetFields {...props} target={target} onTarget={(target) => set({ target })} />}
      <OwnFields {...props} />
      {step.prompt && (
        <TextField
          label={t("field_reply")}
          hint={oneLine(step.prompt.message, 200)}
          value={step.prompt.reply}
          names={namesKnownAt(editing.routine, props.index)}
          onText={(reply) => set({ prompt: { ...step.prompt, reply } })}
        />
      )}
      {target && (
        <Choice
          type="checkbox"
          label={t("field_optional")}
          checked={!!step.optional}
          onChange={(on) => set({ optional: on || undefined })}
        />
      )}
      {!!step.writes?.some(({ status }) => status) && (
        <p class="hint wide">
          {t("field_knowsReply")}{" "}
          <button
            type="button"
            class="link"
            onClick={() => set({ writes: step.writes?.map(({ request }) => ({ request })) })}
          >
            {t("field_forgetReply")}
          </button>
        </p>
      )}
    </div>
  );
}

function OwnFields({ editing, step, index }: StepProps): VNode | null {
  const set = setterFor(editing, step);
  const names = namesKnownAt(editing.routine, index);
  const template = (
    field: string,
    label: string,
    value = "",
    more: { required?: boolean; hint?: string } = {},
  ): VNode => (
    <TextField label={label} value={value} names={names} {...more} onText={(text) => set({ [field]: text })} />
  );
  const checkbox = (field: string, label: string, on?: boolean): VNode => (
    <Choice type="checkbox" label={label} checked={!!on} onChange={(now) => set({ [field]: now || undefined })} />
  );
  switch (step.do) {
    case "fill":
    case "choose":
    case "check":
      return (
        <>
          {template("value", t("routine_value"), step.value, {
            hint: step.do === "check" ? t("field_yesNo") : undefined,
          })}
          {step.do !== "choose" && checkbox("keepIfEmpty", t("field_keepIfEmpty"), step.keepIfEmpty)}
        </>
      );
    case "click":
      return <SignField editing={editing} step={step} />;
    case "press":
      return (
        <>
          <KeysField keys={step.keys} onKeys={(keys) => set({ keys })} />
          <SignField editing={editing} step={step} />
        </>
      );
    case "open":
      return (
        <>
          {template("url", t("routine_address"), step.url, { required: true })}
          {checkbox("newTab", t("field_newTab"), step.newTab)}
        </>
      );
    case "switch":
    case "close":
      return (
        <Field
          type="number"
          required
          min={1}
          label={t("field_tab")}
          value={step.tab || ""}
          onInput={(event) => set({ tab: Number(event.currentTarget.value) })}
        />
      );
    case "improvise":
      return template("instruction", t("routine_instruction"), step.instruction, { required: true });
    case "extract":
      return <ListFields editing={editing} step={step} index={index} />;
    case "read":
      return (
        <>
          <PlaceFields editing={editing} step={step} index={index} />
          <NameField editing={editing} label={t("field_readName")} hint={t("field_readNameHint")} name={step.name} />
        </>
      );
    case "if":
      return <ConditionFields editing={editing} step={step} index={index} />;
    case "each":
      return <LoopFields editing={editing} step={step} index={index} />;
    case "stop":
      return (
        <>
          <Select
            name="status"
            label={t("field_status")}
            value={step.status}
            options={[
              ["done", t("field_statusDone")],
              ["failed", t("field_statusFailed")],
            ]}
            onChange={(status) => set({ status })}
          />
          {template("reason", t("field_reason"), step.reason, { required: true })}
        </>
      );
    case "upload":
      return template("file", t("field_file"), step.file, { required: true, hint: t("field_fileHint") });
    case "download":
      return (
        <>
          <NameField editing={editing} label={t("field_readName")} hint={t("field_downloadHint")} name={step.name} />
          <TextField
            label={t("field_saveAs")}
            hint={t("field_saveAsHint")}
            value={step.saveAs ?? ""}
            names={names}
            onText={(text) => set({ saveAs: text || undefined })}
          />
        </>
      );
    default:
      return null;
  }
}

function SignField({ editing, step }: Omit<StepProps<StepOf<"click" | "press">>, "index">): VNode {
  const [sign = "", ...others] = step.expect?.texts ?? [];
  function take(text: string): void {
    const texts = text ? [text, ...others] : others;
    setterFor(editing, step)({ expect: { ...step.expect, texts } });
  }
  return <TextField label={t("routine_sign")} hint={t("field_signHint")} value={sign} onText={take} />;
}

function KeysField({ keys, onKeys }: { keys: string[]; onKeys(keys: string[]): void }): VNode {
  const own = keys.join("+");
  return (
    <Select
      name="keys"
      label={t("field_keys")}
      value={own}
      options={[...new Set([own, ...KEYS])].map((chord) => [chord, chord])}
      onChange={(chord) => onKeys(chord.split("+"))}
    />
  );
}
