import { afterEach, expect, test, vi } from "vitest";
import { keysFor } from "./environment.ts";

afterEach(() => vi.unstubAllEnvs());

test.for([
  ["openai", [], "openai"],
  ["gemini", [], "openai"],
  ["compatible", [], "compatible"],
  ["compatible", ["gemini"], "compatible"],
  ["compatible", ["compatible", "openai"], "compatible"],
  ["compatible", ["openai"], "openai"],
  ["compatible", ["gemini", "openai", "compatible"], "openai"],
])("with %s chosen after %j, the shared variable's key goes only to %s", ([chosen, earlier, holder]) => {
  vi.stubEnv("OPENAI_API_KEY", "shared");
  vi.stubEnv("GEMINI_API_KEY", "own");
  vi.stubEnv("AZURE_OPENAI_API_KEY", "");
  expect(keysFor(chosen, earlier)).toEqual({ [holder]: "shared", gemini: "own" });
});
