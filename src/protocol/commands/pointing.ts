import { z } from "../../base/zod.ts";
import { type Pointed, PointingMode } from "../pointing.ts";
import { command, none, returns, USER } from "./command.ts";

export const pointingCommands = {
  /**
   * Brings a tab to the front and waits until the user has pointed at something there. It gives null if they cancel.
   * Without `tabId` it takes the latest tab of `url`'s site, or opens `url`. The tab that was in front comes back.
   */
  point: command({
    params: z.object({
      mode: PointingMode,
      tabId: z.number().optional(),
      url: z.url({ protocol: /^https?$/ }).optional(),
      instruction: z.string().max(300).optional(),
    }),
    reply: returns<Pointed | null>(),
    roles: USER,
  }),
  cancelPointing: command({ params: none, repeatable: true, roles: USER }),
};
