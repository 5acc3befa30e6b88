import { timingOf } from "../../src/schedules/repeat.ts";
import { t } from "../text/t.ts";

/** Days are numbered from 0 for Sunday. */
export function weekdayName(day: number): string {
  return new Date(2023, 0, 1 + day).toLocaleDateString(undefined, { weekday: "long" });
}

export function describeCron(cron: string): string {
  const timing = timingOf(cron);
  if (!timing) return cron;
  const { repeat, hour, minute, day } = timing;
  const time = new Date(2023, 0, 1, hour, minute).toLocaleTimeString(undefined, { timeStyle: "short" });
  if (repeat === "hour") return t("schedule_everyHour", { minute });
  if (repeat === "week") return t("schedule_everyWeek", { day: weekdayName(day), time });
  if (repeat === "month") return t("schedule_everyMonth", { day, time });
  return t(repeat === "day" ? "schedule_everyDay" : "schedule_everyWeekday", { time });
}
