// The common schedules, as the form offers them, and their cron fields.

export const REPEATS = ["hour", "day", "weekdays", "week", "month", "cron"] as const;
export type Repeat = (typeof REPEATS)[number];

export interface Timing {
  repeat: Exclude<Repeat, "cron">;
  hour: number;
  minute: number;
  /** The day of the week, from 0 for Sunday, or the day of the month. */
  day: number;
}

export function cronOf({ repeat, hour, minute, day }: Timing): string {
  const rest = {
    hour: "* * * *",
    day: `${hour} * * *`,
    weekdays: `${hour} * * 1-5`,
    week: `${hour} * * ${day}`,
    month: `${hour} ${day} * *`,
  };
  return `${minute} ${rest[repeat]}`;
}

/** Returns undefined for cron fields that the form could not have produced. */
export function timingOf(cron: string): Timing | undefined {
  const [minute = 0, hour = 0, date = 0, , weekday = 0] = cron.split(" ").map((field) => Number(field) || 0);
  return REPEATS.filter((repeat) => repeat !== "cron")
    .map((repeat) => ({ repeat, hour, minute, day: repeat === "month" ? date : weekday }))
    .find((timing) => cronOf(timing) === cron);
}
