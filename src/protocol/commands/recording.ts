import { z } from "../../base/zod.ts";
import type { RecordingStatus } from "../recording.ts";
import { command, none, returns, USER } from "./command.ts";

export const recordingCommands = {
  /**
   * Records what the user does, from this tab on, and gives the recording's id, which `learnRoutine` takes as a run's.
   * With `tabId`, that tab goes to `url` first. Without it, `url` opens in a new tab, or with `reuse` the latest tab of
   * its site is taken as it is. Done then opens the page that saves the routine, goes `back` to the tab that is in front
   * now, or does nothing.
   */
  startRecording: command({
    params: z.object({
      tabId: z.number().optional(),
      url: z.string().max(8192).optional(),
      reuse: z.boolean().optional(),
      afterwards: z.enum(["save", "back", "nothing"]).default("save"),
    }),
    reply: returns<string>(),
    roles: {
      ...USER,
      inPage: ({ tabId, url, afterwards }, popup) => tabId === popup.tabId && !url && afterwards === "save",
    },
  }),
  /** The recording of this id, or else the one under way. One that was discarded is gone. */
  recording: command({
    params: z.object({ id: z.string().optional() }),
    reply: returns<RecordingStatus | null>(),
    repeatable: true,
    roles: USER,
  }),
  /** Has the user point at a value or a table, which the routine then reads. It replies at once. */
  readInRecording: command({ params: z.object({ mode: z.enum(["value", "table"]) }), roles: USER }),
  finishRecording: command({ params: none, repeatable: true, roles: USER }),
  discardRecording: command({ params: none, repeatable: true, roles: USER }),
};
