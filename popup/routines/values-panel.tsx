// The editor's values: the parameters, which differ from run to run, and the fixed values, which don't.

import { Columns3, Pin } from "lucide-preact";
import type { VNode } from "preact";
import { isConcealed } from "../../src/gate/secrets/in-routines.ts";
import { makeFixed } from "../../src/routines/edit-parameters.ts";
import { type FixedValue, fixedValuesOf, makeParameter } from "../../src/routines/fixed-values.ts";
import type { Parameter } from "../../src/schema/routine.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { Field } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { Foreign } from "../ui/words.tsx";
import type { Editing } from "./editing.ts";
import { NameField, TextField } from "./text-fields.tsx";
import { placeName } from "./words.ts";

export function ValuesPanel({ editing }: { editing: Editing }): VNode | null {
  const { parameters } = editing.routine;
  const fixed = fixedValuesOf(editing.routine);
  if (!parameters.length && !fixed.length) return null;
  return (
    <Panel title={t("values_title")} hint={t("values_hint")}>
      {parameters.map((parameter, index) => (
        <ParameterRow editing={editing} parameter={parameter} index={index} />
      ))}
      {fixed.length > 0 && (
        <>
          <h3>{t("values_fixed")}</h3>
          <ul class="fixed-values">
            {fixed.map((value) => (
              <FixedRow editing={editing} value={value} />
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}

function ParameterRow({ editing, parameter, index }: { editing: Editing; parameter: Parameter; index: number }): VNode {
  const concealed = isConcealed(editing.routine, parameter);
  const example = { label: t("routine_example"), bare: index > 0, value: parameter.example ?? "" };
  const setExample = (example: string): void =>
    editing.change(
      (routine) => ({ ...routine, parameters: routine.parameters.with(index, { ...parameter, example }) }),
      true,
    );
  return (
    <div class="parameter-row">
      <NameField editing={editing} label={t("routine_parameterName")} bare={index > 0} name={parameter.name} />
      {concealed ? (
        <Field
          {...example}
          type="password"
          disabled={!parameter.example}
          onInput={(event) => setExample(event.currentTarget.value)}
        />
      ) : (
        <TextField {...example} onText={setExample} />
      )}
      <IconButton
        icon={Pin}
        label={t("values_makeFixed", { name: quote(parameter.name, 60) })}
        disabled={concealed || parameter.example === undefined}
        onClick={() => editing.change((routine) => makeFixed(routine, parameter))}
      />
    </div>
  );
}

function FixedRow({ editing, value }: { editing: Editing; value: FixedValue }): VNode {
  const use = t(`values_use_${value.use}`);
  const places = [...new Set(value.spots.map(({ step }) => placeName(step)))].join(", ");
  return (
    <li>
      <div>
        <Foreign text={value.text} />
        <p class="hint">{[oneLine(value.label ?? "", 80) || use, places].join(" · ")}</p>
      </div>
      <button
        type="button"
        class="button small"
        aria-label={`${t("values_makeColumn")}: ${oneLine(value.text, 60)}`}
        onClick={() => editing.change((routine) => makeParameter(routine, value, use))}
      >
        <Columns3 size={13} />
        {t("values_makeColumn")}
      </button>
    </li>
  );
}
