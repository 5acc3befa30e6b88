import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { mayDrop, SKIP_STEP } from "../routines/learn/repair.ts";
import { defineTool } from "../run/tool.ts";

/** Only a model that repairs a routine's step has this tool. */
export const skipStep = defineTool({
  name: SKIP_STEP,
  description:
    "Leaves the routine's step out, because the page no longer has or needs it. Never use it for a control that was renamed or moved.",
  schema: z.object({ reason: z.string().describe("What shows that the step is no longer needed.") }),
  changesPage: false,
  use(_, { state: { replay } }) {
    if (!mayDrop(replay?.routine.steps[replay.cursor.step])) throw new Refusal(msg("stepNeeded"));
    return { note: "The step is left out. Do nothing more, and answer in a few words." };
  },
});
