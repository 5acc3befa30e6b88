import type { VNode } from "preact";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { useWatched } from "../ui/hooks.ts";
import { PageHead, Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { ScheduleForm } from "./schedule-form.tsx";
import { ScheduleItem } from "./schedule-item.tsx";

/** With an id, the form offers that routine first. */
export function Schedules({ id }: { id?: string }): VNode {
  const { value, error } = useWatched(
    () => Promise.all([ask("schedules", {}), ask("routines", {}), ask("runs", {})]),
    ({ type }) => type === "schedule" || type === "run" || type === "routines",
  );
  const [schedules = [], routines, runs] = value ?? [];
  return (
    <>
      <PageHead title={t("nav_schedules")} lead={t("schedule_lead")} />
      <Problem text={error} />
      {schedules.length > 0 && (
        <ul class="rows schedules">
          {schedules.map((schedule) => (
            <ScheduleItem
              key={schedule.id}
              schedule={schedule}
              routines={routines ?? []}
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
