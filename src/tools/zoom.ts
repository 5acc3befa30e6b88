import { z } from "../base/zod.ts";
import { defineTool } from "../run/tool.ts";

export const zoom = defineTool({
  name: "zoom",
  description:
    "Gives an enlarged screenshot of one part of the screen, to read small text. Your points still refer to the " +
    "whole screenshot.",
  schema: z.object({ x: z.number(), y: z.number(), width: z.number().min(1), height: z.number().min(1) }),
  changesPage: false,
  offered: ({ readOnly, textOnly }) => !readOnly && !textOnly,
  shows: (region) => ({ region }),
  use: () => ({ note: "The image is that part of the screen, enlarged." }),
});
