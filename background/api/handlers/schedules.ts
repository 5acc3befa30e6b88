import type { scheduleCommands } from "../../../src/protocol/commands/schedules.ts";
import type { Handlers } from "./handlers.ts";

export const scheduleHandlers: Handlers<typeof scheduleCommands> = {
  schedules: (_, { schedules }) => schedules.all(),
  addSchedule: (schedule, { schedules }) => schedules.add(schedule),
  changeSchedule: ({ id, ...changed }, { schedules }) => schedules.edit(id, changed),
  switchSchedule: ({ id, on }, { schedules }) => schedules.switch(id, on),
  runSchedule: ({ id }, { schedules }) => schedules.runNow(id),
  removeSchedule: ({ id }, { schedules }) => schedules.remove(id),
  holdSchedules: (_, { schedules }) => schedules.hold(),
};
