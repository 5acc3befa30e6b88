import { ArrowLeft, CalendarClock, Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeRoutine } from "../../src/routines/file.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { download } from "../download.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { dropDrafts, hasDrafts } from "../ui/drafts.ts";
import { useCommand } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Editor } from "./editor.tsx";
import { Steps } from "./outline.tsx";
import { RunForm } from "./run-form.tsx";

export function RoutinePage({ routine }: { routine: Routine }): VNode {
  const [chosen, setMode] = useState<"editing" | "deleting">();
  const draftKey = `routine/${routine.id}/edits`;
  const mode = hasDrafts(draftKey) ? "editing" : chosen;
  const removing = useCommand();

  function rest(): void {
    dropDrafts(draftKey);
    setMode(undefined);
  }

  function save(): void {
    const name =
      routine.name
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 60) || "routine";
    download(new Blob([writeRoutine(routine)], { type: "application/json" }), `${name.toWellFormed()}.json`);
  }

  async function remove(): Promise<void> {
    if (await removing.run(() => ask("removeRoutine", { id: routine.id }))) location.replace("#routines");
  }

  return (
    <>
      <div class="run-head">
        <a class="button quiet" href="#routines">
          <ArrowLeft size={15} />
          {t("nav_routines")}
        </a>
        {mode === "deleting" && (
          <div class="deletion at-end">
            <Button look="danger small" onClick={remove}>
              {t("common_delete")}
            </Button>
            <button type="button" class="button small" ref={(button) => button?.focus()} onClick={rest}>
              {t("common_cancel")}
            </button>
          </div>
        )}
        {!mode && (
          <div class="deletion at-end">
            <Button look="small" onClick={() => setMode("editing")}>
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
            <IconButton icon={Trash2} label={t("routine_delete")} onClick={() => setMode("deleting")} />
          </div>
        )}
      </div>
      <Problem text={removing.error} />
      <div class="page-head">
        <h1 dir="auto">{oneLine(routine.name, 200)}</h1>
      </div>
      {mode === "editing" ? (
        <Editor routine={routine} draftKey={draftKey} onEnd={rest} />
      ) : (
        <>
          <RunForm routine={routine} />
          <Panel title={t("run_steps")} hint={t("routine_stepsHint")}>
            <Steps steps={routine.steps} />
          </Panel>
        </>
      )}
    </>
  );
}
