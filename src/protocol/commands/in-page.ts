import { z } from "../../base/zod.ts";
import { Point } from "../../schema/actions.ts";
import type { InPageState } from "../in-page.ts";
import { command, none, returns, USER } from "./command.ts";

export const inPageCommands = {
  openInPage: command({ params: z.object({ tabId: z.number() }), roles: USER }),
  inPage: command({ params: none, reply: returns<InPageState>(), roles: { inPage: true } }),
  /** Remembers where the user has moved the popup, for the tab's next page. */
  keepCorner: command({ params: Point, roles: { inPage: true } }),
  /** Stops showing a run that has ended, so that the user can start a new task. */
  leaveRun: command({ params: none, roles: { inPage: true } }),
  closeInPage: command({ params: none, roles: { inPage: true } }),
  openToolbar: command({ params: none, roles: { inPage: true } }),
  openFullTab: command({
    params: z.object({ section: z.string().regex(/^[a-z]+(\/[\w.-]{1,80}){0,2}$/) }),
    roles: { inPage: true },
  }),
};
