import { expect } from "vitest";
import { httpError, test } from "../../tests/support/index.ts";
import { plannerFor } from "./index.ts";

const request = { briefing: { instructions: "", tools: [] }, conversation: [{ kind: "user", text: "Hello." }] };

function failure(provider, baseUrl, key) {
  const planner = plannerFor({ provider, model: "tiny", baseUrl }, { credential: async () => key });
  return planner.next(request, new AbortController().signal, () => {}).catch(({ message }) => message);
}

test("a real key is taken out of an error, and a placeholder leaves its cure whole", async ({ model, site }) => {
  const unknown = () => httpError(404, { message: "model 'tiny' not found for sk-12345678" });
  model.script(unknown(), unknown());
  expect(await failure("compatible", model.baseUrl, "ollama")).toContain('"ollama pull"');
  expect(await failure("compatible", model.baseUrl, "sk-12345678")).toMatch(/for \[key\]\.$/);
  expect(await failure("gemini", site.origin, "e")).toContain("Check them in the settings.");
});
