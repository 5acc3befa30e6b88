import type { Descriptor } from "../descriptor.ts";

export const gemini: Descriptor = {
  name: "Gemini",
  protocol: "generate-content",
  defaults: { model: "gemini-4-hydrogen", baseUrl: "https://generativelanguage.googleapis.com" },
  modelField: "model",
  modelPrefix: "gemini",
  hints: { provider: "provider_geminiFreeTier" },
  needsKey: true,
  keyVariable: "GEMINI_API_KEY",
  keyPage: "https://aistudio.google.com/apikey",
  imageFormat: "png",
  options: { screenshots: [], chain: false, preview: false },
  hasComputerTool: true,
  hostedTools: ["search", "maps", "url-context", "code"],
  fileStores: "managed",
  // Gemini's computer tool predefines go_back and go_forward, so its models call them.
  extraTools: ["history"],
  voice: { defaultModel: "gemini-3.8-live" },
  doubtfulResult: "without-image",
};
