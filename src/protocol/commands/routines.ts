import { z } from "../../base/zod.ts";
import { RunConfig } from "../../schema/log.ts";
import { Routine } from "../../schema/routine.ts";
import { SentFiles } from "../sent-files.ts";
import { command, isClientsRun, none, returns, USER } from "./command.ts";

export const routineCommands = {
  routines: command({ params: none, reply: returns<Routine[]>(), roles: { ...USER, client: true } }),
  /** Replaces a routine of the same id, also for its schedules and batches. `renamed` has parameters' new names by their old ones. */
  putRoutine: command({
    params: z.object({ routine: Routine, renamed: z.record(z.string(), z.string()).optional() }),
    roles: USER,
  }),
  /** Removes its schedules too. */
  removeRoutine: command({ params: z.object({ id: z.string() }), roles: USER }),
  /** Gives the routine of a completed run, and stores nothing. */
  learnRoutine: command({
    params: z.object({ runId: z.string() }),
    reply: returns<Routine>(),
    roles: { ...USER, client: isClientsRun },
  }),
  /** Gives the new run's id. */
  replay: command({
    params: z.object({
      routine: Routine,
      values: z.record(z.string(), z.string()),
      tabId: z.number(),
      url: z.url({ protocol: /^https?$/ }).optional(),
      options: RunConfig.partial().optional(),
      /** Nothing is sent, and the run ends at its first commit. */
      trial: z.boolean().optional(),
      /** For its upload steps, which name them by their own names. */
      files: SentFiles.optional(),
    }),
    reply: returns<string>(),
    roles: { ...USER, client: true },
  }),
};
