import type { Descriptor } from "../descriptor.ts";

export const openai: Descriptor = {
  name: "OpenAI",
  protocol: "responses",
  defaults: { model: "gpt-6.1-terra", baseUrl: "https://api.openai.com/v1" },
  modelField: "model",
  needsKey: true,
  keyVariable: "OPENAI_API_KEY",
  keyPage: "https://platform.openai.com/api-keys",
  imageFormat: "jpeg",
  options: { screenshots: ["file", "url"], chain: true, preview: true },
  hasComputerTool: true,
  hostedTools: ["search", "code"],
  fileStores: "by-id",
  extraTools: [],
  doubtfulResult: "with-image",
};
