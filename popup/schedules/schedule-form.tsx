import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isConcealed } from "../../src/gate/secrets/in-routines.ts";
import { cronOf, REPEATS, type Repeat } from "../../src/schedules/repeat.ts";
import type { Routine } from "../../src/schema/routine.ts";
import type { NewSchedule } from "../../src/schema/schedule.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Field, Form, type FormFields, Select } from "../ui/form.tsx";
import { weekdayName } from "./words.ts";

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];
const CRON_EXAMPLE = "30 9 * * 1";

/** `first` is the routine that is chosen at first. */
export function ScheduleForm({ routines, first = "" }: { routines: Routine[]; first?: string }): VNode {
  const [routineId, setRoutineId] = useState(first);
  const [repeat, setRepeat] = useState<Repeat>("day");
  const [weekday, setWeekday] = useState("1");
  const routine = routines.find(({ id }) => id === routineId);

  function jobOf(fields: FormFields): NewSchedule["job"] {
    if (!routine) return { kind: "task", task: fields("task"), url: fields("url") };
    const values = Object.fromEntries(routine.parameters.map(({ name }, index) => [name, fields(`value-${index}`)]));
    return { kind: "routine", routineId, values };
  }

  function cronFrom(fields: FormFields): string {
    if (repeat === "cron") return fields("cron");
    const [hour = 0, minute = Number(fields("minute"))] = fields("time").split(":").map(Number);
    return cronOf({ repeat, hour, minute, day: Number(fields("day")) });
  }

  return (
    <Form
      kind="saving"
      submit={t("schedule_add")}
      draft={routine ? undefined : "schedule"}
      revision={routineId}
      onSubmit={(fields) => ask("addSchedule", { job: jobOf(fields), cron: cronFrom(fields) })}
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
      {!routine && <Field name="task" required label={t("schedule_task")} />}
      {!routine && <Field name="url" required label={t("schedule_url")} />}
      {!!routine?.parameters.length && (
        <div key={routineId} class="field-row">
          {routine.parameters.map((parameter, index) => (
            <Field
              key={parameter.name}
              name={`value-${index}`}
              type={(isConcealed(routine, parameter) ? "password" : "text") as "text"}
              autocomplete="off"
              label={oneLine(parameter.name, 120)}
              defaultValue={parameter.example}
            />
          ))}
        </div>
      )}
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
          <Field name="day" type="number" required min={1} max={28} defaultValue="1" label={t("schedule_day")} />
        )}
        {repeat === "hour" && (
          <Field name="minute" type="number" required min={0} max={59} defaultValue="0" label={t("schedule_minute")} />
        )}
        {repeat === "cron" && <Field name="cron" required placeholder={CRON_EXAMPLE} label={t("schedule_cron")} />}
        {repeat !== "hour" && repeat !== "cron" && (
          <Field name="time" type="time" required defaultValue="09:00" label={t("schedule_time")} />
        )}
      </div>
    </Form>
  );
}
