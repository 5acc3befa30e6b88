import { Cron } from "croner";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";

/**
 * Gives the first time after `after` that matches the five cron fields, in local time. Its errors are worded for the
 * user.
 */
export function nextTime(cron: string, after: number): number {
  let next: Date | null;
  try {
    // The cron library also accepts a single date and time, which a schedule must not be.
    if (cron.includes(":")) throw new TypeError(cron);
    next = new Cron(cron, { mode: "5-part" }).nextRun(new Date(after));
  } catch (cause) {
    throw new MessageError(msg("sheetCron"), { cause });
  }
  if (!next) throw new MessageError(msg("sheetNever"));
  return next.getTime();
}
