import type { Descriptor } from "../descriptor.ts";

export const anthropic: Descriptor = {
  name: "Anthropic",
  protocol: "messages",
  defaults: { model: "claude-sonnet-5-5", baseUrl: "https://api.anthropic.com" },
  modelField: "model",
  modelPrefix: "claude",
  needsKey: true,
  keyVariable: "ANTHROPIC_API_KEY",
  keyPage: "https://platform.claude.com/settings/keys",
  imageFormat: "jpeg",
  options: { screenshots: [], chain: false, preview: false },
  hasComputerTool: true,
  hostedTools: ["search"],
  extraTools: [],
  doubtfulResult: "with-image",
};
