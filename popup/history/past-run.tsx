import { ArrowLeft, Download, Film, List, type LucideIcon, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useProfile } from "../profile.ts";
import { routineLink } from "../routines/use-routines.ts";
import { LoadedRun } from "../run/run-view.tsx";
import { type FollowedRun, useRun } from "../run/use-run.ts";
import { againLink } from "../tab/route.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { Deletion } from "./deletion.tsx";
import { Filmstrip } from "./filmstrip.tsx";

type DisplayMode = "steps" | "filmstrip";

/** One run in the full tab, with all that can be done with it. */
export function PastRun({ runId }: { runId: string }): VNode {
  const { value: run, error } = useRun(runId);
  const [view, setView] = useState<DisplayMode>("steps");
  const { prices } = useProfile().settings;
  const saving = useCommand();

  const save = (format: "html" | "json"): Promise<boolean> =>
    saving.run(async () => (await import("./save-run.ts")).saveRun(runId, format, prices));

  const choice = (name: DisplayMode, Icon: LucideIcon, label: string): VNode => (
    <label>
      <input type="radio" name="view" class="unseen" checked={view === name} onChange={() => setView(name)} />
      <Icon size={14} />
      {label}
    </label>
  );

  const tools = ({ state }: FollowedRun): VNode => (
    <>
      <div class="switch" role="radiogroup" aria-label={t("past_view")}>
        {choice("steps", List, t("run_steps"))}
        {choice("filmstrip", Film, t("past_filmstrip"))}
      </div>
      <Deletion runId={runId} task={state.task} onDeleted={() => location.replace("#runs")}>
        {!state.config.client?.drives && (
          <a class="button small" href={state.replay ? routineLink(state.replay.routine.id, runId) : againLink(runId)}>
            <RotateCw size={13} />
            {t("past_again")}
          </a>
        )}
        <Button look="small" title={t("past_reportHint")} onClick={() => save("html")}>
          <Download size={13} />
          {t("past_report")}
        </Button>
        <Button look="small" title={t("past_jsonHint")} onClick={() => save("json")}>
          <Download size={13} />
          {t("past_json")}
        </Button>
      </Deletion>
    </>
  );

  return (
    <>
      <div class="run-head" aria-busy={saving.busy}>
        <a class="button quiet" href="#runs">
          <ArrowLeft size={15} />
          {t("nav_runs")}
        </a>
        {run && tools(run)}
      </div>
      <Problem text={saving.error ?? error} />
      {run && (view === "steps" ? <LoadedRun run={run} /> : <Filmstrip run={run} />)}
    </>
  );
}
