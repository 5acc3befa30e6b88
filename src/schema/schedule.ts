import { type Message, msg } from "../base/message.ts";
import { asIssue } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { Routine } from "./routine.ts";

export const NewSchedule = z.object({
  job: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("routine"), routineId: Routine.shape.id, values: z.record(z.string(), z.string()) }),
    z.object({
      kind: z.literal("task"),
      task: z
        .string()
        .trim()
        .min(1, asIssue(msg("sheetTask")))
        .max(20_000, asIssue(msg("tooLong"))),
      url: z
        .string()
        .trim()
        .min(1, asIssue(msg("sheetPage"))),
    }),
  ]),
  cron: z.string().trim().max(200),
});
export type NewSchedule = z.infer<typeof NewSchedule>;

export interface Schedule extends NewSchedule {
  id: string;
  createdAt: number;
  /** Missing while the schedule is switched off. */
  next?: number;
  /** Its latest run, and the tab that was opened for that. */
  run?: { id: string; at: number; tab?: { session: string; id: number } };
  /** Why its latest time started no run. */
  missed?: { at: number; cause: "overlap" | "interrupted" | "error"; reason?: Message };
}
