import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { siteOf } from "../gate/sites.ts";
import { placeOfText } from "../places/describe.ts";
import { discloseValues } from "../run/shown-values.ts";
import { defineTool } from "../run/tool.ts";
import { Parameter } from "../schema/routine.ts";

export const readValue = defineTool({
  name: "read_value",
  description:
    "Keeps a value that the page shows as a named result. Call it for each value that the user asked for, for a new " +
    "record's number, and for a value that you will enter on another page. If the run is saved as a routine, that " +
    "place is read anew each time.",
  schema: z.object({
    name: Parameter.shape.name.describe('What the value is, such as "Due date".'),
    text: z.string().min(1).max(5000).describe("The value alone, exactly as the page shows it."),
  }),
  changesPage: false,
  // The page's secrets are hidden before it is searched, so that a guess at one reveals nothing.
  async use({ name, text }, run) {
    const page = await discloseValues(run);
    const placed = placeOfText(text, page, { name });
    if (!placed) throw new Refusal(msg("valueUnplaced"));
    run.record({ type: "read", name, ...placed, site: siteOf(page.url) });
    return { note: `Kept as ${JSON.stringify(name)}.` };
  },
});
