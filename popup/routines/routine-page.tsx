import { ArrowLeft, CalendarClock, Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeRoutine } from "../../src/routines/file.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { download } from "../download.ts";
import { ask } from "../link.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Confirmation } from "../ui/confirmation.tsx";
import { dropDrafts, hasDrafts, useDraft } from "../ui/drafts.ts";
import { useWatched } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { editsOf } from "./editing.ts";
import { Editor } from "./editor.tsx";
import { Steps } from "./outline.tsx";
import { type Given, RunForm } from "./run-form.tsx";
import { Trial } from "./trial.tsx";

interface Props {
  routine: Routine;
  /** A past run, whose values are offered. */
  past?: Given & { runId: string };
  /** The editor opens at once, at the step with this id. */
  mend?: string;
}

export function RoutinePage({ routine, past, mend }: Props): VNode {
  const [editing, setEditing] = useState<{ step?: string } | undefined>(mend ? { step: mend } : undefined);
  const [deleting, setDeleting] = useState(false);
  const [trial, setTrial] = useState<Given>();
  const draftKey = `routine/${routine.id}/edits`;
  const [kept, keep] = useDraft(draftKey, JSON.stringify(editsOf(routine)));
  const isEditing = !!editing || hasDrafts(draftKey);

  function endEditing(): void {
    dropDrafts(draftKey);
    setEditing(undefined);
  }

  function mendStep(index: number): void {
    setTrial(undefined);
    setEditing({ step: editsOf(routine).draft.steps[index]?.id });
  }

  function save(): void {
    const name =
      routine.name
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 60) || "routine";
    download(new Blob([writeRoutine(routine)], { type: "application/json" }), `${name.toWellFormed()}.json`);
  }

  return (
    <>
      <div class="routine-head">
        <a class="button quiet" href="#routines">
          <ArrowLeft size={15} />
          {t("nav_routines")}
        </a>
        {!isEditing && (
          <div class="deletion at-end">
            <Button look="small" onClick={() => setEditing({})}>
              <Pencil size={13} />
              {t("routine_edit")}
            </Button>
            <a class="button small" href={`#schedules/${routine.id}`}>
              <CalendarClock size={13} />
              {t("routine_schedule")}
            </a>
            <Button look="small" onClick={save}>
              <Download size={13} />
              {t("routine_export")}
            </Button>
            <IconButton icon={Trash2} label={t("routine_delete")} onClick={() => setDeleting(true)} />
          </div>
        )}
      </div>
      <div class="page-head">
        <h1 dir="auto">{oneLine(routine.name, 200)}</h1>
      </div>
      {isEditing ? (
        <Editor
          original={routine}
          edits={JSON.parse(kept)}
          onEdit={(edits) => {
            // Undoing the last edit drops the draft, which must not close the editor.
            setEditing(editing ?? {});
            keep(JSON.stringify(edits));
          }}
          title={t("routine_edit")}
          submit={t("common_save")}
          openStep={editing?.step}
          onSaved={endEditing}
          onDiscard={endEditing}
          onCancel={endEditing}
        />
      ) : (
        <>
          <RunForm routine={routine} past={past} onTry={setTrial} />
          <Panel title={t("run_steps")} hint={t("routine_stepsHint")}>
            <Steps steps={routine.steps} />
          </Panel>
        </>
      )}
      {trial && <Trial routine={routine} given={trial} onMend={mendStep} onClose={() => setTrial(undefined)} />}
      {deleting && <Deletion routine={routine} onCancel={() => setDeleting(false)} />}
    </>
  );
}

function Deletion({ routine: { id, name }, onCancel }: { routine: Routine; onCancel(): void }): VNode | null {
  const { value: schedules, error } = useWatched(() => ask("schedules", {}));
  if (!schedules && !error) return null;
  const count = schedules?.filter(({ job }) => job.kind === "routine" && job.routineId === id).length;

  async function remove(): Promise<void> {
    await ask("removeRoutine", { id });
    dropDrafts(`routine/${id}`);
    location.replace("#routines");
  }

  return (
    <Confirmation
      question={t("routine_deleteQuestion", { name: quote(name, 80) })}
      confirm={t("common_delete")}
      onConfirm={remove}
      onCancel={onCancel}
    >
      {t("routine_deleteLoss")} {!!count && <b>{t("routine_deleteSchedules", { count })}</b>}
    </Confirmation>
  );
}
