import { msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { defineTool } from "../run/tool.ts";

export const giveUp = defineTool({
  name: "give_up",
  description: "Ends the task as failed. Use it, not a final answer, whenever the task was not done and cannot be.",
  schema: z.object({ reason: z.string().describe("What was done, what was not, and why.") }),
  changesPage: false,
  offered: () => true,
  use: ({ reason }, run) => ({
    note: "The user was told that the task failed.",
    afterwards: () => run.fail(msg("gaveUp", { text: reason }), false),
  }),
});
