import { Cron } from "croner";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";

/** The first time after `after` that the five cron fields name, by the computer's clock. Throws for the user. */
export function nextTime(cron: string, after: number): number {
  let next: Date | null;
  try {
    // The library would also take a single date.
    if (cron.includes(":")) throw new TypeError(cron);
    next = new Cron(cron, { mode: "5-part" }).nextRun(new Date(after));
  } catch (cause) {
    throw new MessageError(msg("sheetCron"), { cause });
  }
  if (!next) throw new MessageError(msg("sheetNever"));
  return next.getTime();
}
