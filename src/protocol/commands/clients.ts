import { z } from "../../base/zod.ts";
import { Routine } from "../../schema/routine.ts";
import type { ClientReply } from "../client-link.ts";
import { SentFile } from "../sent-files.ts";
import { command, none, returns, USER } from "./command.ts";

const CLIENT = { client: true } as const;

export const clientCommands = {
  /** Starts or ends the native host, through which clients reach this browser. Turning it on again tries anew. */
  setNativeLink: command({ params: z.object({ on: z.boolean() }), repeatable: true, roles: USER }),
  /** Allows the clients of this name for good, or else shuts them out and stops their work. */
  decideClient: command({ params: z.object({ name: z.string(), allowed: z.boolean() }), roles: USER }),
  handOverTab: command({ params: z.object({ clientId: z.string(), tabId: z.number() }), roles: USER }),

  /** Calls one of a model's tools. With `file`, that file is given to the control that `args.ref` names. */
  browse: command({
    params: z.object({
      name: z.string().max(100),
      args: z.unknown(),
      file: SentFile.optional(),
      /** As the last reply gave it, which may have come from an earlier connection. */
      usedReferences: z.int().nonnegative(),
    }),
    reply: returns<ClientReply>(),
    roles: CLIENT,
  }),
  /** Saves what the client has done since it opened `start`. It replaces no routine but one that it saved itself. */
  saveJob: command({
    params: z.object({ name: Routine.shape.name, task: z.string().max(2000), start: z.string() }),
    reply: returns<Routine>(),
    roles: CLIENT,
  }),
  /** Ends the client's browsing, and gives the tab in which its next task, replay or batch will work. */
  freeTab: command({ params: none, reply: returns<number>(), roles: CLIENT }),
  closeOwnTab: command({ params: none, roles: CLIENT }),
};
