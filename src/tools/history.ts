import { z } from "../base/zod.ts";
import { PROVIDERS } from "../providers/descriptors.ts";
import { defineTool, type Tool } from "../run/tool.ts";

/** Tools and not actions, so that they also lead away from a page that can't be shown or touched. */
const historyTool = (step: "back" | "forward"): Tool =>
  defineTool({
    name: `go_${step}`,
    description: `Goes ${step} in the current tab's history, and returns a screenshot.`,
    schema: z.object({}),
    changesPage: true,
    offered: ({ provider, readOnly }) => PROVIDERS[provider].extraTools.includes("history") && !readOnly,
    risk: () => ({}),
    async use(_, { computer }) {
      await computer.stepHistory(step);
      return { note: `The tab was sent ${step}. If the page is the same, its history has no such step.` };
    },
  });

export const HISTORY_TOOLS: Tool[] = [historyTool("back"), historyTool("forward")];
