import { ArrowDown, ArrowUp, Braces, List } from "lucide-preact";
import type { VNode } from "preact";
import { isConcealed } from "../../src/gate/secrets/in-routines.ts";
import { edited, renameParameters } from "../../src/routines/edit.ts";
import { readRoutine, writeRoutine } from "../../src/routines/file.ts";
import type { Routine, RoutineStep } from "../../src/schema/routine.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useDraft } from "../ui/drafts.ts";
import { Field, Form } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { StepFields } from "./step-fields.tsx";

interface Edits {
  draft: Routine;
  /** New parameter names, by index. The steps are updated only once a name is complete. */
  names: Record<number, string>;
  /** The file's text, while that is being edited in place of the fields. */
  text?: string;
}

/** Edits a routine: through fields for the common changes, and as the file's text for all others. */
export function Editor({ routine, draftKey, onEnd }: { routine: Routine; draftKey: string; onEnd(): void }): VNode {
  const [kept, keep] = useDraft(draftKey, JSON.stringify({ draft: routine, names: {} } satisfies Edits));
  const { draft, names, text }: Edits = JSON.parse(kept);
  const edit = (edits: Partial<Edits>): void => keep(JSON.stringify({ draft, names, text, ...edits }));
  const switching = useCommand();
  const change = (fields: Partial<Routine>): void => edit({ draft: { ...draft, ...fields } });

  function result(): Routine {
    const whole = text ?? JSON.stringify(edited(renameParameters(draft, names)));
    return { ...readRoutine(whole), id: routine.id };
  }

  async function switchView(): Promise<void> {
    const now = result();
    edit({ draft: now, names: {}, text: text === undefined ? writeRoutine(now) : undefined });
  }

  function move(index: number, by: number): void {
    change({ steps: draft.steps.toSpliced(index, 1).toSpliced(index + by, 0, draft.steps[index] as RoutineStep) });
  }

  const fields = (
    <>
      <Field
        label={t("routine_name")}
        required
        maxLength={200}
        dir="auto"
        value={draft.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      <Field
        label={t("routine_start")}
        type="url"
        value={draft.start ?? ""}
        onInput={(event) => change({ start: event.currentTarget.value || undefined })}
      />
      {draft.parameters.length > 0 && <h3>{t("routine_parameters")}</h3>}
      {draft.parameters.map((parameter, index) => (
        <div class="field-row" key={parameter.name}>
          <Field
            label={t("routine_parameterName")}
            bare={index > 0}
            required
            dir="auto"
            value={names[index] ?? parameter.name}
            onInput={(event) => edit({ names: { ...names, [index]: event.currentTarget.value } })}
          />
          <Field
            label={t("routine_example")}
            bare={index > 0}
            dir="auto"
            type={(isConcealed(routine, parameter) ? "password" : "text") as "text"}
            disabled={isConcealed(routine, parameter) && !routine.parameters[index]?.example}
            value={parameter.example ?? ""}
            onInput={({ currentTarget: { value: example } }) =>
              change({ parameters: draft.parameters.with(index, { ...parameter, example }) })
            }
          />
        </div>
      ))}
      <h3>{t("run_steps")}</h3>
      <ol class="routine-steps editing">
        {draft.steps.map((step, index) => (
          <li>
            <StepFields step={step} onChange={(next) => change({ steps: draft.steps.with(index, next) })} />
            <IconButton icon={ArrowUp} label={t("routine_earlier")} disabled={!index} onClick={() => move(index, -1)} />
            <IconButton
              icon={ArrowDown}
              label={t("routine_later")}
              disabled={index === draft.steps.length - 1}
              onClick={() => move(index, 1)}
            />
            <RemoveButton
              name={t("routine_step", { number: index + 1 })}
              onClick={() => change({ steps: draft.steps.toSpliced(index, 1) })}
            />
          </li>
        ))}
      </ol>
    </>
  );

  const actions = (
    <>
      <Button onClick={onEnd}>{t("common_cancel")}</Button>
      <Button look="quiet" onClick={() => switching.run(switchView)}>
        {text === undefined ? <Braces size={14} /> : <List size={14} />}
        {t(text === undefined ? "routine_asText" : "routine_asFields")}
      </Button>
    </>
  );
  return (
    <Panel title={t("routine_edit")} hint={t("routine_editHint")}>
      <Form
        kind="saving"
        submit={t("common_save")}
        draft={draftKey}
        actions={actions}
        onSubmit={async () => ask("putRoutine", { routine: result() }).then(onEnd)}
      >
        {text === undefined ? (
          fields
        ) : (
          <div class="field">
            <textarea
              class="routine-text"
              aria-label={t("routine_asText")}
              spellcheck={false}
              rows={24}
              value={text}
              onInput={(event) => edit({ text: event.currentTarget.value })}
            />
          </div>
        )}
      </Form>
      <Problem text={switching.error} />
    </Panel>
  );
}
