import { Sheet } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { isConcealed } from "../../src/gate/secrets/in-routines.ts";
import { isYes } from "../../src/lexicon/topics/yes-no.ts";
import { valuesFor } from "../../src/routines/values.ts";
import type { Parameter, Routine } from "../../src/schema/routine.ts";
import { hasSiteAccess, openOwnWindow } from "../browser.ts";
import { ask } from "../link.ts";
import { SiteAccess } from "../start/site-access.tsx";
import { runLink } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Choice, Field, Form, type FormFields, TextArea } from "../ui/form.tsx";
import { useFormDraft } from "../ui/form-drafts.ts";
import { useWatched } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Reach } from "./outline.tsx";

export function RunForm({ routine }: { routine: Routine }): VNode {
  const { value: access, refresh } = useWatched(hasSiteAccess);

  async function run(fields: FormFields): Promise<void> {
    const given = routine.parameters.map(({ name, kind }, index) => {
      const text = fields(`value${index}`);
      return [name, kind === "checkbox" ? (text ? "yes" : "no") : text];
    });
    // Checked here too, so that a wrong value opens no window.
    const values = valuesFor(routine, Object.fromEntries(given));
    const url = fields("url") || undefined;
    location.assign(runLink(await ask("replay", { routine, values, url, tabId: await openOwnWindow() })));
  }

  // The fields are named by index, so a draft is valid only while the parameters stay the same.
  const draft = `routine/${routine.id}/values/${routine.parameters.map(({ name }) => name)}`.slice(0, 250);
  const sheet = routine.parameters.length > 0 && (
    <a class="button" href={`#sheet/${routine.id}`}>
      <Sheet size={15} />
      {t("routine_onSheet")}
    </a>
  );
  return (
    <Panel title={t("routine_runTitle")} hint={t("routine_runHint")}>
      <Reach routine={routine} />
      {access === false ? (
        <SiteAccess onAnswer={refresh} />
      ) : (
        <Form key={draft} draft={draft} kind="saving" submit={t("routine_run")} onSubmit={run} actions={sheet}>
          {!routine.start && <Field name="url" type="url" required label={t("routine_start")} />}
          <div class="parameters">
            {routine.parameters.map((parameter, index) => (
              <ValueField
                key={parameter.name}
                parameter={parameter}
                name={`value${index}`}
                concealed={isConcealed(routine, parameter)}
              />
            ))}
          </div>
        </Form>
      )}
    </Panel>
  );
}

interface ValueFieldProps {
  parameter: Parameter;
  name: string;
  concealed: boolean;
}

function ValueField({ parameter, name, concealed }: ValueFieldProps): VNode {
  const { kind, example, options } = parameter;
  const label = oneLine(parameter.name, 120);
  const [checked, setChecked] = useFormDraft(name, isYes(example ?? "") ? "on" : "");
  const id = useId();
  if (kind === "checkbox")
    return (
      <Choice
        type="checkbox"
        name={name}
        label={label}
        checked={!!checked}
        onChange={(on) => setChecked(on ? "on" : "")}
      />
    );
  if (concealed) return <Field name={name} type="password" autocomplete="off" label={label} defaultValue={example} />;
  if (example?.includes("\n")) {
    return (
      <div class="field wide">
        <label for={id}>{label}</label>
        <TextArea id={id} name={name} rows={3} dir="auto" defaultValue={example} />
      </div>
    );
  }
  // A number stays text, so that it reaches the page as it was written.
  const type = kind === "choice" || kind === "number" ? "text" : kind;
  return (
    <>
      <Field name={name} type={type as "text"} label={label} dir="auto" defaultValue={example} list={options && id} />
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
