import { z } from "../base/zod.ts";
import { defineTool } from "../run/tool.ts";

export const tabSchema = z.object({ tab: z.number().describe("The tab's number, as list_tabs gives it.") });

export const switchTab = defineTool({
  name: "switch_tab",
  description: "Makes another of this task's tabs the current one, and shows you the page.",
  schema: tabSchema,
  changesPage: true,
  async use({ tab }, { computer }) {
    await computer.switchTab(tab);
    return { note: `Tab ${tab} is the current one.` };
  },
});
