import { Pencil, Play, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { problemWithValues, scheduledValues } from "../../src/schedules/values.ts";
import type { RunSummary } from "../../src/schema/log.ts";
import type { Routine } from "../../src/schema/routine.ts";
import type { Schedule } from "../../src/schema/schedule.ts";
import { Values } from "../cards/facts.tsx";
import { ask } from "../link.ts";
import { runLink } from "../tab/route.ts";
import { formatDate } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { Confirmation } from "../ui/confirmation.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/problem.tsx";
import { ScheduleForm } from "./schedule-form.tsx";
import { describeCron } from "./words.ts";

interface Props {
  schedule: Schedule;
  routines: Routine[];
  /** Its latest run. */
  run?: RunSummary;
}

export function ScheduleItem({ schedule, routines, run }: Props): VNode {
  const { id, job, cron, next, missed } = schedule;
  const command = useCommand();
  const [mode, setMode] = useState<"editing" | "deleting">();
  const rest = (): void => setMode(undefined);
  const routine = routines.find((each) => job.kind === "routine" && each.id === job.routineId);
  const name = oneLine(job.kind === "task" ? job.task : (routine?.name ?? t("sheet_noRoutine")), 200);
  const values = job.kind === "task" ? { [t("schedule_url")]: job.url } : scheduledValues(job.values, routine);
  const why = missed && (missed.cause === "error" ? notice(missed.reason ?? "") : t(`schedule_${missed.cause}`));
  const unfit = routine && job.kind === "routine" ? problemWithValues(job.values, routine) : undefined;
  const lastMiss = missed && t("schedule_missed", { time: formatDate(missed.at), reason: why ?? "" });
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
      <IconButton icon={Pencil} label={t("schedule_edit", { name })} onClick={() => setMode("editing")} />
      <IconButton icon={Trash2} label={t("schedule_delete", { name })} onClick={() => setMode("deleting")} />
      <section>
        <Values values={Object.entries(values).map(([label, value]) => ({ label, value }))} />
        <Problem text={command.error ?? (unfit ? t("schedule_unfit", { reason: notice(unfit) }) : lastMiss)} />
      </section>
      {mode === "editing" && (
        <Modal title={t("schedule_editTitle")} onClose={rest}>
          <div class="schedule-editor">
            <ScheduleForm routines={routines} schedule={schedule} onEnd={rest} />
          </div>
        </Modal>
      )}
      {mode === "deleting" && (
        <Confirmation
          question={t("schedule_deleteQuestion", { name: quote(name, 80) })}
          confirm={t("common_delete")}
          onConfirm={() => ask("removeSchedule", { id })}
          onCancel={rest}
        >
          {t("schedule_deleteLoss", { timing: describeCron(cron) })}
        </Confirmation>
      )}
    </li>
  );
}
