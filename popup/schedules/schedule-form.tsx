import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cronOf, REPEATS, type Repeat, timingOf } from "../../src/schedules/repeat.ts";
import type { Routine } from "../../src/schema/routine.ts";
import type { NewSchedule, Schedule } from "../../src/schema/schedule.ts";
import { ask } from "../link.ts";
import { ValueFields, valuesIn } from "../routines/value-fields.tsx";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form, type FormFields, Select } from "../ui/form.tsx";
import { weekdayName } from "./words.ts";

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];
const CRON_EXAMPLE = "30 9 * * 1";
const FIRST_CRON = "0 9 * * *";

interface Props {
  routines: Routine[];
  /** The routine that is chosen at first, for a new schedule. */
  first?: string;
  /** The schedule to change. `onEnd` is called once that is saved or given up. */
  schedule?: Schedule;
  onEnd?(): void;
}

export function ScheduleForm({ routines, first = "", schedule, onEnd }: Props): VNode {
  const { job, cron = FIRST_CRON } = schedule ?? {};
  const timing = timingOf(cron);
  const [routineId, setRoutineId] = useState(job?.kind === "routine" ? job.routineId : first);
  const [repeat, setRepeat] = useState<Repeat>(timing?.repeat ?? "cron");
  const [weekday, setWeekday] = useState(timing?.repeat === "week" ? String(timing.day % 7) : "1");
  const routine = routines.find(({ id }) => id === routineId);
  const task = job?.kind === "task" ? job : undefined;
  const values = job?.kind === "routine" && job.routineId === routineId ? job.values : undefined;
  const { hour = 9, minute = 0 } = timing ?? {};
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");

  function jobOf(fields: FormFields): NewSchedule["job"] {
    if (!routine) return { kind: "task", task: fields("task"), url: fields("url") };
    return { kind: "routine", routineId, values: valuesIn(routine, fields) };
  }

  function cronFrom(fields: FormFields): string {
    if (repeat === "cron") return fields("cron");
    const [hour = 0, minute = Number(fields("minute"))] = fields("time").split(":").map(Number);
    return cronOf({ repeat, hour, minute, day: Number(fields("day")) });
  }

  async function save(fields: FormFields): Promise<void> {
    const given = { job: jobOf(fields), cron: cronFrom(fields) };
    await (schedule ? ask("changeSchedule", { ...given, id: schedule.id }) : ask("addSchedule", given));
    onEnd?.();
  }

  return (
    <Form
      kind="saving"
      submit={t(schedule ? "common_save" : "schedule_add")}
      draft={routine || schedule ? undefined : "schedule"}
      revision={routineId}
      actions={onEnd && <Button onClick={onEnd}>{t("common_cancel")}</Button>}
      onSubmit={save}
    >
      <Select
        name="what"
        label={t("schedule_what")}
        value={routine ? routineId : ""}
        options={[
          ["", t("schedule_aTask")],
          ...routines.map(({ id, name }): [string, string] => [id, oneLine(name, 80)]),
        ]}
        onChange={setRoutineId}
      />
      {!routine && <Field name="task" required label={t("schedule_task")} defaultValue={task?.task} />}
      {!routine && <Field name="url" required label={t("schedule_url")} defaultValue={task?.url} />}
      {routine && <ValueFields key={routineId} routine={routine} values={values} />}
      <div class="field-row">
        <Select
          name="repeat"
          label={t("schedule_repeat")}
          value={repeat}
          options={REPEATS.map((each) => [each, t(`schedule_repeat_${each}`)])}
          onChange={setRepeat}
        />
        {repeat === "week" && (
          <Select
            name="day"
            label={t("schedule_weekday")}
            value={weekday}
            options={WEEKDAYS.map((day) => [String(day), weekdayName(day)])}
            onChange={setWeekday}
          />
        )}
        {repeat === "month" && (
          <Field
            name="day"
            type="number"
            required
            min={1}
            max={28}
            defaultValue={String(timing?.repeat === "month" ? timing.day : 1)}
            label={t("schedule_day")}
          />
        )}
        {repeat === "hour" && (
          <Field
            name="minute"
            type="number"
            required
            min={0}
            max={59}
            defaultValue={String(minute)}
            label={t("schedule_minute")}
          />
        )}
        {repeat === "cron" && (
          <Field
            name="cron"
            required
            placeholder={CRON_EXAMPLE}
            defaultValue={schedule?.cron}
            label={t("schedule_cron")}
          />
        )}
        {repeat !== "hour" && repeat !== "cron" && (
          <Field name="time" type="time" required defaultValue={time} label={t("schedule_time")} />
        )}
      </div>
    </Form>
  );
}
