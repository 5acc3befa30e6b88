import type { Descriptor } from "../descriptor.ts";

export const foundry: Descriptor = {
  name: "Microsoft Foundry",
  protocol: "responses",
  defaults: { model: "", baseUrl: "" },
  exampleAddress: "https://NAME.openai.azure.com",
  modelField: "deployment",
  hints: { address: "model_foundryHint" },
  needsKey: true,
  keyVariable: "AZURE_OPENAI_API_KEY",
  keyPage: "https://ai.azure.com/",
  signIn: "entra",
  imageFormat: "jpeg",
  options: { screenshots: ["file", "url"], chain: true, preview: true },
  hasComputerTool: true,
  hostedTools: ["search", "code"],
  fileStores: "by-id",
  extraTools: [],
  doubtfulResult: "with-image",
};
