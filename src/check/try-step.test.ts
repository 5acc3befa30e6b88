import { expect, onTestFinished } from "vitest";
import { calls, Gemini, words } from "../../tests/support/gemini.ts";
import { inEnglish } from "../../tests/support/in-english.ts";
import { act, callTool, click, httpError, say, test } from "../../tests/support/index.ts";
import { plannerFor } from "../providers/index.ts";
import { tryStep } from "./try-step.ts";

const picture = (id) => ({ shot: { id, width: 1000, height: 1000, bytes: 3 }, dataUrl: "data:image/png;base64,UE5H" });
const PAGE = { before: picture("a"), after: picture("b"), button: { x: 800, y: 500, width: 100, height: 100 } };
const BRIEFING = { instructions: "", tools: [{ name: "read_page", description: "", parameters: { type: "object" } }] };

function trial(config, bareResults) {
  const planner = plannerFor({ provider: "openai", model: "tiny", ...config }, { credential: async () => "key" });
  return tryStep(planner, BRIEFING, { ...PAGE, bareResults }, new AbortController().signal);
}

test("OpenAI is tried on a function's output with an image, beside the computer tool", async ({ model }) => {
  model.script(callTool("read_page"), act(click(850, 550)), say("Clicked."));
  const { passed, notes, problem } = await trial({ baseUrl: model.baseUrl });
  expect([passed[1], notes, problem]).toEqual([
    "The server took a function's result with a screenshot.",
    [],
    undefined,
  ]);
  expect(model.requests[1].outputs[0].output.map(({ type }) => type)).toEqual(["input_text", "input_image"]);
});

test("a function's result that is refused, or was never asked for, does not count as passed", async ({ model }) => {
  model.script(callTool("read_page"), httpError(400, { message: "Only one image." }));
  const refused = await trial({ baseUrl: model.baseUrl });
  expect(inEnglish(refused.problem)).toContain("Only one image.");
  model.script(act(click(850, 550)), say("Clicked."));
  const untried = await trial({ baseUrl: model.baseUrl });
  expect(untried.notes).toEqual([expect.stringContaining("not tried")]);
  expect([...refused.passed, ...untried.passed].join()).not.toContain("function");
});

test("Gemini is tried on a function's reply without an image, and a workaround is reported", async () => {
  const gemini = await Gemini.start();
  onTestFinished(() => gemini.close());
  const error = { message: "Computer Use Model requires function response to contain an image." };
  const refusal = { status: 400, body: JSON.stringify({ error }) };
  gemini.script(calls(["read_page"]), refusal, calls(["click", { x: 850, y: 550 }]), words("Clicked."));
  expect(await trial(gemini.connection, true)).toMatchObject({ notes: [expect.stringContaining("injection off")] });
  const { tools, contents } = gemini.bodies[1];
  expect(tools[0].computerUse.enablePromptInjectionDetection).toBe(true);
  expect(Object.keys(contents.at(-1).parts[0].functionResponse)).toEqual(["id", "name", "response"]);
});
