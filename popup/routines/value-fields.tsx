// The fields in which the user gives a routine its values: for a run, a trial or a schedule.

import type { VNode } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { HIDDEN, isConcealed } from "../../src/gate/secrets/in-routines.ts";
import { isYes } from "../../src/lexicon/topics/yes-no.ts";
import { keyOf, type Parameter, type Routine, type Values } from "../../src/schema/routine.ts";
import { oneLine } from "../text/untrusted.ts";
import { Choice, Field, type FormFields, TextArea } from "../ui/form.tsx";
import { FormDrafts, useFormDraft } from "../ui/form-drafts.ts";

/** A field begins with its parameter's value among `values`, or else with its default. */
export function ValueFields({ routine, values = {} }: { routine: Routine; values?: Values }): VNode {
  const given = new Map(Object.entries(values).map(([name, value]) => [keyOf(name), value]));
  return (
    <div class="parameters">
      {routine.parameters.map((parameter, index) => {
        const initial = given.get(keyOf(parameter.name)) ?? parameter.example;
        const concealed = initial === HIDDEN || isConcealed(routine, parameter);
        const field = { parameter, initial, concealed, name: `value${index}` };
        return <ValueField key={parameter.name} {...field} />;
      })}
    </div>
  );
}

export function valuesIn(routine: Routine, fields: FormFields): Values {
  return Object.fromEntries(
    routine.parameters.map(({ name, kind }, index) => {
      const text = fields(`value${index}`);
      return [name, kind === "checkbox" ? (text ? "yes" : "no") : text];
    }),
  );
}

interface ValueFieldProps {
  parameter: Parameter;
  name: string;
  initial?: string;
  concealed: boolean;
}

function ValueField({ parameter, name, initial, concealed }: ValueFieldProps): VNode {
  const { kind, example, options } = parameter;
  const label = oneLine(parameter.name, 120);
  const id = useId();
  if (kind === "checkbox") return <Checkbox name={name} label={label} initial={isYes(initial ?? "") ? "on" : ""} />;
  if (concealed) return <Field name={name} type="password" autocomplete="off" label={label} defaultValue={initial} />;
  if (`${example}${initial}`.includes("\n")) {
    return (
      <div class="field wide">
        <label for={id}>{label}</label>
        <TextArea id={id} name={name} rows={3} dir="auto" defaultValue={initial} />
      </div>
    );
  }
  // A number stays text, so that it reaches the page as it was written.
  const type = kind === "choice" || kind === "number" ? "text" : kind;
  return (
    <>
      <Field name={name} type={type as "text"} label={label} dir="auto" defaultValue={initial} list={options && id} />
      {options && (
        <datalist id={id}>
          {options.map((option) => (
            <option value={option} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Checkbox({ name, label, initial }: { name: string; label: string; initial: string }): VNode {
  const [drafted, own] = [useFormDraft(name, initial), useState(initial)];
  const [state, setState] = useContext(FormDrafts) ? drafted : own;
  return (
    <Choice type="checkbox" name={name} label={label} checked={!!state} onChange={(on) => setState(on ? "on" : "")} />
  );
}
