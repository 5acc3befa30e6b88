import type { Descriptor } from "../descriptor.ts";

/** Any other server that speaks the Responses API, such as Ollama or llama.cpp. */
export const compatible: Descriptor = {
  name: "A compatible server",
  protocol: "responses",
  defaults: { model: "", baseUrl: "" },
  exampleAddress: "http://localhost:11434/v1",
  modelField: "model",
  hints: { model: "model_compatibleHint" },
  needsKey: false,
  keyVariable: "OPENAI_API_KEY",
  imageFormat: "jpeg",
  // Ollama accepts `previous_response_id` and ignores it, so no compatible server is trusted with a chain.
  options: { screenshots: ["url"], chain: false, preview: false },
  hasComputerTool: false,
  hostedTools: [],
  extraTools: [],
  doubtfulResult: "with-image",
};
