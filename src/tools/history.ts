import { z } from "../base/zod.ts";
import { PROVIDERS } from "../providers/descriptors.ts";
import { defineTool, type Tool } from "../run/tool.ts";

/**
 * Back and forward are tools rather than actions, so that they also work on a page that can't be captured or touched.
 */
const historyTool = (step: "back" | "forward"): Tool =>
  defineTool({
    name: `go_${step}`,
    description: `Goes ${step} in the current tab's history, and shows you the page.`,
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
