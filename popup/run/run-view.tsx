import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { NeedCard } from "../cards/need-card.tsx";
import { RunData } from "../data/run-data.tsx";
import { RoutineOffer } from "../routines/offer.tsx";
import { t } from "../text/t.ts";
import { clip, oneLine, paragraphs } from "../text/untrusted.ts";
import { lazy } from "../ui/lazy.tsx";
import { Problem } from "../ui/problem.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { announcementOf } from "./announcement.ts";
import { Composer } from "./composer.tsx";
import { Items } from "./items.tsx";
import { Meter } from "./meter.tsx";
import { Progress } from "./progress.tsx";
import { TaskAllowances } from "./task-allowances.tsx";
import { type FollowedRun, useRun } from "./use-run.ts";

const Recovery = lazy(async () => (await import("./recovery.tsx")).Recovery);
const Sent = lazy(async () => (await import("./sent.tsx")).Sent);

interface Props {
  runId: string;
  /** Where the run may go on if its own tab is gone. */
  tabId?: number;
  /** Called with the length of the log while the run is over, and with undefined otherwise. */
  onEnded?(length?: number): void;
}

export function RunView({ runId, ...rest }: Props): VNode {
  const { value: run, error } = useRun(runId);
  return run ? <LoadedRun run={run} {...rest} /> : <Problem text={error} />;
}

export function LoadedRun({ run, tabId, onEnded }: Omit<Props, "runId"> & { run: FollowedRun }): VNode {
  const runId = run.id;
  const [sentTurn, setSentTurn] = useState<number>();
  const ended = !!run.state.ending;
  const finalLength = ended ? run.length : undefined;
  useEffect(() => onEnded?.(finalLength), [finalLength, onEnded]);
  // The model's words arrive many times a second, and must not redraw the steps.
  const items = useMemo(() => <Items runId={runId} items={run.items} onSent={setSentTurn} />, [run.items]);

  const { state, activity, requests } = run;
  const { readOnly, refusesWrites, client } = state.config;
  const streamed = state.status === "running" && activity?.kind === "thinking" && paragraphs(activity.text);
  return (
    <div class="run" data-status={state.status}>
      <h1 class="unseen">{clip(paragraphs(state.task), 200)}</h1>
      {client && <p class="mode">{t("clients_startedBy", { name: oneLine(client.name, 60) })}</p>}
      {refusesWrites && (
        <p class="mode">
          <Eye size={14} />
          {t("look_running")}
        </p>
      )}
      <Scroller class="timeline" label={t("run_steps")} follow>
        {items}
        {streamed && (
          <p class="words streaming" dir="auto">
            {streamed}
          </p>
        )}
        <RunData run={run} />
        <TaskAllowances run={run} />
      </Scroller>
      <div class="dock">
        {state.pending && <NeedCard key={state.pending.id} run={run} need={state.pending} tabId={tabId} />}
        {state.status === "running" && <Progress runId={runId} activity={activity} />}
        {state.ending && <RoutineOffer runId={runId} state={state} />}
        {state.ending &&
          state.status !== "completed" &&
          !state.imported &&
          !client?.drives &&
          !(state.replay && state.status === "cancelled") && (
            <Recovery runId={runId} tabId={tabId} ending={state.ending} provider={state.config.provider} />
          )}
        {state.imported ? (
          <p class="aside">{t("run_imported")}</p>
        ) : (
          <Composer
            runId={runId}
            ended={ended}
            readOnly={readOnly || refusesWrites}
            hidden={!!state.pending || (ended && !!client?.drives)}
          />
        )}
        <Meter run={run} onSent={() => setSentTurn(requests.at(-1)?.index)} />
      </div>
      <p class="unseen" role="status">
        {announcementOf(run)}
      </p>
      {sentTurn !== undefined && <Sent run={run} turn={sentTurn} onTurn={setSentTurn} />}
    </div>
  );
}
