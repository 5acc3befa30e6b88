import { Braces, FlaskConical, List, Undo2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { withoutUnusedParameters } from "../../src/routines/edit-parameters.ts";
import { readRoutine, writeRoutine } from "../../src/routines/file.ts";
import { namesAddedTo } from "../../src/routines/names.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { START } from "../../src/state/replay-progress.ts";
import { ask } from "../link.ts";
import { DiscardQuestion, LeaveGuard } from "../tab/leave-guard.tsx";
import { unguardRoute } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { type Edits, editsOf, useEditing } from "./editing.ts";
import { Reach } from "./outline.tsx";
import { StepList } from "./step-list.tsx";
import { Trial } from "./trial.tsx";
import { UnknownNames } from "./unknown-names.tsx";
import { ValuesPanel } from "./values-panel.tsx";
import { placeName } from "./words.ts";

interface Props {
  original: Routine;
  edits: Edits;
  onEdit(edits: Edits): void;
  title: string;
  submit: string;
  /** The id of the step that is open at first. */
  openStep?: string;
  onSaved(): void;
  onCancel(): void;
  /** The user leaves for another page, and gives up the edits. */
  onDiscard?(): void;
  /** Notes below the routine's name. */
  children?: ComponentChildren;
}

/** Edits and saves a routine, through fields or as the file's text. */
export function Editor({ original, edits, onEdit, title, submit, openStep, children, ...ends }: Props): VNode {
  const editing = useEditing(original, edits, onEdit);
  const { draft, renamed, text } = edits;
  const [opened, setOpened] = useState({ id: openStep });
  const [trial, setTrial] = useState<Routine>();
  const [cancelling, setCancelling] = useState(false);
  const command = useCommand();
  // A problem is shown until the next edit.
  const [judged, setJudged] = useState<string>();
  const isEdited = JSON.stringify(edits) !== JSON.stringify(editsOf(original));
  const unknown = namesAddedTo(original, draft);

  /** Throws a sentence if the edits are no valid routine. */
  function result(): Routine {
    const [first] = text === undefined ? unknown : [];
    if (first) throw new Error(t("name_settleFirst", { name: `{${first.name}}`, place: placeName(first.step) }));
    return { ...readRoutine(text ?? JSON.stringify(withoutUnusedParameters(draft))), id: original.id };
  }

  function attempt(work: () => Promise<void>): void {
    setJudged(JSON.stringify(edits));
    void command.run(work);
  }

  async function save(): Promise<void> {
    await ask("putRoutine", { routine: result(), renamed });
    unguardRoute();
    ends.onSaved();
  }

  async function switchView(): Promise<void> {
    const now = result();
    editing.replace({ draft: now, renamed, text: text === undefined ? writeRoutine(now) : undefined });
  }

  function mend(index: number): void {
    if (trial && text !== undefined) editing.replace({ draft: trial, renamed });
    setOpened({ id: trial?.steps[index]?.id });
    setTrial(undefined);
  }

  function cancel(): void {
    unguardRoute();
    ends.onCancel();
  }

  const actions = (
    <>
      <button type="submit" class="button primary">
        {submit}
      </button>
      <button
        type="button"
        class="button"
        title={t("try_hint")}
        onClick={({ currentTarget: { form } }) => form?.reportValidity() && attempt(async () => setTrial(result()))}
      >
        <FlaskConical size={15} />
        {t("try_start")}
      </button>
      <Button onClick={isEdited ? () => setCancelling(true) : cancel}>{t("common_cancel")}</Button>
      {editing.undo && (
        <Button look="quiet" onClick={editing.undo}>
          <Undo2 size={14} />
          {t("edits_undo")}
        </Button>
      )}
      <Button look="quiet" onClick={() => attempt(switchView)}>
        {text === undefined ? <Braces size={14} /> : <List size={14} />}
        {t(text === undefined ? "routine_asText" : "routine_asFields")}
      </Button>
      {isEdited && <span class="hint">{t("common_unsaved")}</span>}
      <Problem text={judged === JSON.stringify(edits) ? command.error : undefined} />
    </>
  );

  const fields = (
    <>
      <Panel title={title} hint={t("try_offer")}>
        <Field
          label={t("routine_name")}
          required
          maxLength={200}
          dir="auto"
          value={draft.name}
          onInput={({ currentTarget: { value } }) => editing.change((routine) => ({ ...routine, name: value }), true)}
        />
        <Field
          label={t("routine_start")}
          type="url"
          value={draft.start ?? ""}
          onInput={({ currentTarget: { value } }) =>
            editing.change((routine) => ({ ...routine, start: value || undefined }), true)
          }
        />
        <UnknownNames editing={editing} unknown={unknown} step={START} />
        <Reach routine={draft} />
        {children}
      </Panel>
      <ValuesPanel editing={editing} />
      <Panel title={t("run_steps")} hint={t("routine_editHint")}>
        <StepList editing={editing} unknown={unknown} opened={opened} onOpen={(id) => setOpened({ id })} />
      </Panel>
    </>
  );

  return (
    <div class="routine-editor">
      <form
        class="form"
        autocomplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(save);
        }}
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
              onInput={(event) => editing.replace({ ...edits, text: event.currentTarget.value }, true)}
            />
          </div>
        )}
        <div class="form-actions">{actions}</div>
      </form>
      {trial && <Trial routine={trial} onMend={mend} onClose={() => setTrial(undefined)} />}
      {cancelling && <DiscardQuestion onConfirm={cancel} onCancel={() => setCancelling(false)} />}
      {isEdited && <LeaveGuard onDiscard={() => ends.onDiscard?.()} />}
    </div>
  );
}
