import { z } from "../base/zod.ts";
import { discloseOutline } from "../run/disclose.ts";
import { defineTool } from "../run/tool.ts";

export const outline = defineTool({
  name: "outline",
  description:
    "Gives the page as compact text: headings, words, table rows, and each control with its role, name, reference, " +
    'value and state, as in button "Save" [e12]. Use the references with act. What is in view and the forms come ' +
    "first, and a long page has more parts.",
  schema: z.object({ part: z.number().nullable().describe("Which part, from 1. Null for the first.") }),
  changesPage: false,
  offered: ({ readOnly, textOnly }) => !readOnly || !!textOnly,
  use: ({ part }, run) => discloseOutline(run, (outline) => outline.part(part ?? 1)),
});
