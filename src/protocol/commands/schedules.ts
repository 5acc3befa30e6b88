import { z } from "../../base/zod.ts";
import { NewSchedule, type Schedule } from "../../schema/schedule.ts";
import { command, none, returns, USER } from "./command.ts";

const schedule = z.object({ id: z.string() });

export const scheduleCommands = {
  schedules: command({ params: none, reply: returns<Schedule[]>(), roles: USER }),
  addSchedule: command({ params: NewSchedule, roles: USER }),
  /** A value that is `HIDDEN` stays as it is stored. */
  changeSchedule: command({ params: NewSchedule.extend(schedule.shape), roles: USER }),
  switchSchedule: command({ params: schedule.extend({ on: z.boolean() }), roles: USER }),
  runSchedule: command({ params: schedule, roles: USER }),
  removeSchedule: command({ params: schedule, roles: USER }),
  /** Holds every schedule until the browser starts again. The `tabhand` command would close it in the middle of a run. */
  holdSchedules: command({ params: none, repeatable: true, roles: USER }),
};
