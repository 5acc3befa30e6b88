import type { Descriptor } from "../descriptor.ts";

/** Any server that speaks Chat Completions, hosted or on the user's own machine. */
export const chat: Descriptor = {
  name: "A Chat Completions server",
  protocol: "chat-completions",
  defaults: { model: "", baseUrl: "" },
  exampleAddress: "https://openrouter.ai/api/v1",
  presets: [
    {
      name: "OpenRouter",
      baseUrl: "https://openrouter.ai/api/v1",
      keyPage: "https://openrouter.ai/keys",
      grantsKey: { page: "https://openrouter.ai/auth", exchange: "https://openrouter.ai/api/v1/auth/keys" },
    },
    { name: "Ollama", baseUrl: "http://localhost:11434/v1" },
    { name: "LM Studio", baseUrl: "http://localhost:1234/v1" },
    { name: "llama.cpp", baseUrl: "http://localhost:8080/v1" },
    { name: "vLLM", baseUrl: "http://localhost:8000/v1" },
    { name: "Groq", baseUrl: "https://api.groq.com/openai/v1", keyPage: "https://console.groq.com/keys" },
    { name: "DeepSeek", baseUrl: "https://api.deepseek.com", keyPage: "https://platform.deepseek.com/api_keys" },
    { name: "Mistral", baseUrl: "https://api.mistral.ai/v1", keyPage: "https://console.mistral.ai/api-keys" },
    { name: "xAI", baseUrl: "https://api.x.ai/v1", keyPage: "https://console.x.ai" },
  ],
  modelField: "model",
  hints: { model: "model_compatibleHint" },
  needsKey: false,
  // The variable is its own, so that a key which was set for OpenAI never goes to another host.
  keyVariable: "CHAT_API_KEY",
  imageFormat: "jpeg",
  options: { screenshots: [], chain: false, preview: false },
  hasComputerTool: false,
  hostedTools: [],
  extraTools: [],
  doubtfulResult: "with-image",
};
