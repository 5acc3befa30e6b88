import { Play } from "lucide-preact";
import type { VNode } from "preact";
import type { RunSummary } from "../../src/schema/log.ts";
import type { Schedule } from "../../src/schema/schedule.ts";
import { ask } from "../link.ts";
import { runLink } from "../tab/route.ts";
import { formatDate } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { PageHead, Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { ScheduleForm } from "./schedule-form.tsx";
import { describeCron } from "./words.ts";

/** With an id, the form offers that routine first. */
export function Schedules({ id }: { id?: string }): VNode {
  const { value, error } = useWatched(
    () => Promise.all([ask("schedules", {}), ask("routines", {}), ask("runs", {})]),
    ({ type }) => type === "schedule" || type === "run",
  );
  const [schedules = [], routines, runs] = value ?? [];
  const nameOf = ({ job }: Schedule): string =>
    job.kind === "task" ? job.task : (routines?.find(({ id }) => id === job.routineId)?.name ?? t("sheet_noRoutine"));
  return (
    <>
      <PageHead title={t("nav_schedules")} lead={t("schedule_lead")} />
      <Problem text={error} />
      {schedules.length > 0 && (
        <ul class="rows schedules">
          {schedules.map((schedule) => (
            <Item
              key={schedule.id}
              schedule={schedule}
              name={oneLine(nameOf(schedule), 200)}
              run={runs?.find(({ id }) => id === schedule.run?.id)}
            />
          ))}
        </ul>
      )}
      {routines && (
        <Panel title={t("schedule_new")} hint={t("schedule_hint")}>
          <ScheduleForm routines={routines} first={id} />
        </Panel>
      )}
    </>
  );
}

function Item({
  schedule: { id, cron, next, missed },
  name,
  run,
}: {
  schedule: Schedule;
  name: string;
  run?: RunSummary;
}): VNode {
  const command = useCommand();
  const why = missed && (missed.cause === "error" ? notice(missed.reason ?? "") : t(`schedule_${missed.cause}`));
  return (
    <li>
      <label class="choice">
        <input
          type="checkbox"
          checked={!!next}
          onChange={({ currentTarget: { checked: on } }) => command.run(() => ask("switchSchedule", { id, on }))}
        />
        <span class="unseen">{t("schedule_on", { name })}</span>
      </label>
      <div>
        <p>
          <bdi>{name}</bdi>
        </p>
        <p class="hint">
          {[describeCron(cron), next ? t("schedule_next", { time: formatDate(next) }) : t("schedule_off")].join(" · ")}
        </p>
        <Problem
          text={command.error ?? (missed && t("schedule_missed", { time: formatDate(missed.at), reason: why ?? "" }))}
        />
      </div>
      {run && (
        <a
          class={`status ${run.status}`}
          href={runLink(run.id)}
          title={t("schedule_lastRun", { time: formatDate(run.startedAt) })}
        >
          {t(`status_${run.status}`)}
        </a>
      )}
      <IconButton
        icon={Play}
        label={t("schedule_runNow", { name })}
        onClick={() => command.run(() => ask("runSchedule", { id }))}
      />
      <RemoveButton name={name} onClick={() => command.run(() => ask("removeSchedule", { id }))} />
    </li>
  );
}
