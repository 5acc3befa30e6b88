import { defineTool } from "../run/tool.ts";
import { tabSchema } from "./switch-tab.ts";

export const closeTab = defineTool({
  name: "close_tab",
  description: "Closes a tab that was opened during this task, and shows you the current one.",
  schema: tabSchema,
  changesPage: true,
  risk: () => ({}),
  async use({ tab }, { computer }) {
    await computer.closeTab(tab);
    return { note: `Tab ${tab} is closed.` };
  },
});
