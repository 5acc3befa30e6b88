import { FlaskConical, Sheet } from "lucide-preact";
import type { VNode } from "preact";
import type { SentFiles } from "../../src/protocol/sent-files.ts";
import { valuesFor } from "../../src/routines/values.ts";
import type { Routine, Values } from "../../src/schema/routine.ts";
import { hasSiteAccess, openOwnWindow } from "../browser.ts";
import { ask } from "../link.ts";
import { SiteAccess } from "../start/site-access.tsx";
import { runLink } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { Field, Form, type FormFields } from "../ui/form.tsx";
import { useWatched } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { FilesField, filesIn } from "./files-field.tsx";
import { Reach } from "./outline.tsx";
import { ValueFields, valuesIn } from "./value-fields.tsx";

/** What a run is given besides its routine. */
export interface Given {
  values: Values;
  url?: string;
  files?: SentFiles;
}

interface Props {
  routine: Routine;
  /** A past run, whose values are offered in place of the defaults. */
  past?: Given & { runId: string };
  onTry(given: Given): void;
}

export function RunForm({ routine, past, onTry }: Props): VNode {
  const { value: access, refresh } = useWatched(hasSiteAccess);

  async function run(fields: FormFields, form: HTMLFormElement): Promise<void> {
    location.assign(runLink(await startReplay(routine, await givenIn(routine, fields, form))));
  }

  async function tryOut(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    if (form.reportValidity()) onTry(await givenIn(routine, (name) => String(data.get(name) ?? ""), form));
  }

  // The fields are named by index, so a draft is valid only while the parameters stay the same.
  const names = routine.parameters.map(({ name }) => name);
  const draft = `routine/${routine.id}/${past?.runId ?? "values"}/${names}`.slice(0, 250);
  const actions = (
    <>
      <button
        type="button"
        class="button"
        title={t("try_hint")}
        onClick={({ currentTarget: { form } }) => form && tryOut(form)}
      >
        <FlaskConical size={15} />
        {t("try_start")}
      </button>
      {names.length > 0 && (
        <a class="button" href={`#sheet/${routine.id}`}>
          <Sheet size={15} />
          {t("routine_onSheet")}
        </a>
      )}
    </>
  );
  return (
    <Panel title={t("routine_runTitle")} hint={t(past ? "routine_againHint" : "routine_runHint")}>
      <Reach routine={routine} />
      {access === false ? (
        <SiteAccess onAnswer={refresh} />
      ) : (
        <Form key={draft} draft={draft} kind="saving" submit={t("routine_run")} onSubmit={run} actions={actions}>
          <GivenFields routine={routine} given={past} />
        </Form>
      )}
    </Panel>
  );
}

export function GivenFields({ routine, given }: { routine: Routine; given?: Given }): VNode {
  const asksStart = !routine.start || !!given?.url;
  return (
    <>
      {asksStart && <Field name="url" type="url" required label={t("routine_start")} defaultValue={given?.url} />}
      <ValueFields routine={routine} values={given?.values} />
      <FilesField routine={routine} />
    </>
  );
}

export async function givenIn(routine: Routine, fields: FormFields, form: HTMLFormElement): Promise<Given> {
  return { values: valuesIn(routine, fields), url: fields("url") || undefined, files: await filesIn(form) };
}

/** Starts a replay in a window of its own, and gives its run's id. */
export async function startReplay(routine: Routine, given: Given, trial?: boolean): Promise<string> {
  // Checked here too, so that a wrong value opens no window.
  const values = valuesFor(routine, given.values);
  return ask("replay", { ...given, routine, values, trial, tabId: await openOwnWindow() });
}
