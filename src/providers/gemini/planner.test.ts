import { afterEach, beforeEach, expect, test } from "vitest";
import { calls, frames, Gemini, words } from "../../../tests/support/gemini.ts";
import { inEnglish } from "../../../tests/support/in-english.ts";
import { GeminiPlanner } from "./planner.ts";

const KEY = "key-0123456789";
const PNG = "data:image/png;base64,UE5H";
const PORTO = { latitude: 41.15, longitude: -8.61 };
const SCHEMA = { type: "object", properties: { tables: { type: "integer" } } };
const { signal } = new AbortController();

let gemini: Gemini;
beforeEach(async () => {
  gemini = await Gemini.start();
});
afterEach(() => gemini.close());

const look = (bytes = 10) => ({
  url: "https://shop.example/",
  title: "Shop",
  shot: { id: "shot", width: 1000, height: 500, bytes },
  notes: [],
});
const START = [
  { kind: "user", text: "Buy tea." },
  { kind: "observation", observation: look() },
];
const tools = ["navigate", "read_page"].map((name) => ({ name, description: "", parameters: { type: "object" } }));
const requestOf = (conversation) => ({ briefing: { instructions: "", tools }, conversation, image: async () => PNG });
const planner = (config) =>
  new GeminiPlanner({ ...gemini.connection, ...config }, { credential: async () => KEY, location: PORTO });
const bodyOf = async (conversation, config) =>
  JSON.parse(JSON.stringify((await planner(config).preview(requestOf(conversation))).body));

function next(reply, config) {
  gemini.script(reply);
  return planner(config).next(requestOf(START), signal, () => {});
}

const answered = (turn, observation) => [
  { kind: "turn", turn },
  ...turn.calls.map((call) => ({ kind: "result", call, notes: [], observation })),
];
const repliesIn = ({ parts }) => parts.map(({ functionResponse }) => functionResponse);

test("parts go back untouched, and only the flagged call is acknowledged", async () => {
  const safety_decision = { decision: "require_confirmation", explanation: "It pays." };
  const parts = [
    { text: "Hmm.", thought: true, thoughtSignature: "YQ==" },
    { functionCall: { name: "click", args: { x: 500, y: 500, intent: "Open it" } }, novel: [1] },
    { functionCall: { id: "b", name: "navigate", args: { url: "https://pay.example", safety_decision } } },
    { text: "", thoughtSignature: "Yg==" },
  ];
  const turn = await next({ parts });
  expect(turn).toMatchObject({ text: "Open it", final: false, usage: { input: 1000, output: 100 } });
  expect(turn.calls[0]).toMatchObject({ checks: [], actions: [{ at: { x: 500, y: 250 } }] });
  expect(turn.calls[1].args).toEqual({ url: "https://pay.example" });
  expect(turn.calls[1].checks).toEqual([{ id: "b", code: "require_confirmation", message: "It pays." }]);

  const { contents } = await bodyOf([...START, ...answered(turn, look())]);
  expect(contents[1]).toEqual({ role: "model", parts });
  expect(repliesIn(contents[2]).map(({ id, name, response }) => [id, name, response.safety_acknowledgement])).toEqual([
    [undefined, "click", undefined],
    ["b", "navigate", "true"],
  ]);
});

test("a refused navigation still has an address and a PNG, and another function has neither", async () => {
  const turn = await next(calls(["navigate", { url: "file:///" }], ["read_page"]));
  const [refused, other] = repliesIn((await bodyOf([...START, ...answered(turn)])).contents[2]);
  expect(refused).toMatchObject({ response: { url: look().url }, parts: [{ inlineData: { mimeType: "image/png" } }] });
  expect([other.response.url, other.parts]).toEqual([undefined, undefined]);
});

test("screenshots stay within their bytes, and pruning removes nothing else", async () => {
  const turn = await next(calls(["click", { x: 1, y: 1 }]));
  const conversation = [...START];
  for (let step = 1; step <= 20; step++) {
    conversation.push(...answered(turn, look(300_000)));
    const { contents } = await bodyOf(conversation);
    const replies = contents.slice(1).flatMap(repliesIn).filter(Boolean);
    expect(replies.filter(({ parts }) => parts).length).toBeLessThanOrEqual(5);
    expect(replies.filter(({ response }) => response.url)).toHaveLength(step);
    expect(replies.at(-1).parts[0].inlineData.data).toBe("UE5H");
  }
});

test.each([
  [{ hostedTools: ["search", "maps"] }, "computerUse", false],
  [{ readOnly: true, hostedTools: ["search", "code", "url-context", "files=a"] }, "googleSearch codeExecution", false],
  [{ readOnly: true, hostedTools: ["search", "maps", "code"] }, "googleSearch googleMaps", true],
  [{ readOnly: true, hostedTools: ["files=a"] }, "fileSearch", false],
])("%j declares %s", async (config, declared, located) => {
  const { tools, toolConfig } = await bodyOf(START, config);
  expect(tools.flatMap(Object.keys).join(" ")).toBe(`${declared} functionDeclarations`);
  expect(toolConfig?.includeServerSideToolInvocations).toBe(config.readOnly);
  expect(toolConfig?.retrievalConfig).toEqual(located ? { latLng: PORTO } : undefined);
});

test("in Ask, the tool context circulates, only functions are answered, and nothing is an action", async () => {
  const config = { readOnly: true, hostedTools: ["search"], schema: SCHEMA };
  const parts = [
    { toolCall: { id: "s", toolType: "GOOGLE_SEARCH_WEB" }, thoughtSignature: "YQ==" },
    { toolResponse: { id: "s", toolType: "GOOGLE_SEARCH_WEB" }, thoughtSignature: "Yg==" },
    ...calls(["click", { x: 1, y: 1 }]).parts,
  ];
  const turn = await next({ parts }, config);
  expect(turn.calls).toMatchObject([{ kind: "tool", name: "click" }]);
  const { contents, generationConfig } = await bodyOf([...START, ...answered(turn)], config);
  expect([contents[1].parts, contents[2].parts.length]).toEqual([parts, 1]);
  expect(generationConfig.responseJsonSchema).toEqual(SCHEMA);
});

test("during computer use, a prose answer is recast by a second request, and both count", async () => {
  gemini.script(words("Twelve tables."));
  const turn = await next(words('{"tables":12}'), { schema: SCHEMA });
  expect(turn).toMatchObject({ final: true, text: '{"tables":12}', usage: { input: 2000 } });
  expect(gemini.bodies.map(({ generationConfig }) => generationConfig.responseJsonSchema)).toEqual([undefined, SCHEMA]);
  expect(JSON.stringify(gemini.bodies[1].contents)).toContain("Twelve tables.");
});

test("a consultation holds one tool, and gives its code and sources", async () => {
  gemini.script({
    parts: [
      { executableCode: { code: "1/0" } },
      { codeExecutionResult: { outcome: "OUTCOME_FAILED" } },
      { text: "No." },
    ],
    groundingMetadata: { groundingChunks: [{ maps: { title: "Café", uri: "https://maps.example/1" } }] },
    urlContextMetadata: { urlMetadata: [{ retrievedUrl: "https://a.example", urlRetrievalStatus: "OTHER" }] },
  });
  const { findings } = await planner().consult("maps", "Cafés?", signal);
  expect(gemini.bodies[0]).toMatchObject({
    tools: [{ googleMaps: {} }],
    toolConfig: { retrievalConfig: { latLng: PORTO } },
  });
  expect(inEnglish(findings)).toMatchObject([
    { kind: "code", code: "1/0", output: "The code failed." },
    { text: "No.", sources: [{ kind: "place", title: "Café" }, { detail: "It could not be read." }] },
  ]);
});

const failure = (status, error) => ({ status, body: JSON.stringify({ error }) });
const quota = (quotaId) => failure(429, { details: [{ violations: [{ quotaId }] }, { retryDelay: "34.4s" }] });
const HALF = { candidates: [{ content: calls(["click", { x: 1, y: 1 }]) }] };

test.each([
  [failure(400, { message: `API key not valid: ${KEY}` }), "setup", /refused the key.*\[key\]\.$/],
  [failure(402, {}), "setup", /credit/],
  [quota("RequestsPerDay"), "setup", /daily quota/],
  [quota("RequestsPerMinute"), "passing", /how fast/, 34_400],
  [failure(400, { message: "The input token count (9) exceeds the maximum" }), "overflow", /too long/],
  [{ status: 502, body: "<html>" }, "passing", /of its own/],
  [{ status: 200, body: frames(HALF) }, "passing", /cut off/],
  [{ status: 200, body: frames(HALF, { error: { status: "UNAVAILABLE" } }) }, "passing", /of its own/],
  [{ status: 200, body: frames({ promptFeedback: { blockReason: "OTHER" } }) }, "final", /blocked/],
  [words("", { finishReason: "MALFORMED_FUNCTION_CALL" }), "passing", /malformed/],
  [words("Half", { finishReason: "MAX_TOKENS" }), "setup", /did not finish/],
  [words("", { finishReason: "NEW_REASON" }), "final", /NEW_REASON/],
  [calls(["click", { x: 1, y: 1, safety_decision: { decision: "block" } }]), "final", /no approval can lift/],
])("failure %#", async (...[reply, fault, message, retryAfterMs]) => {
  await expect(next(reply)).rejects.toMatchObject({ fault, message: expect.stringMatching(message), retryAfterMs });
});

test("the key does not follow a redirect", async () => {
  const elsewhere = gemini.site.route("/elsewhere", "");
  gemini.site.route("/v1beta/models/moved:streamGenerateContent", (_, response) =>
    response.writeHead(307, { location: elsewhere }).end(),
  );
  await expect(next(words(""), { model: "moved" })).rejects.toMatchObject({ fault: "unreachable" });
  expect(gemini.site.requests).toHaveLength(1);
});

test("only the policy on consent banners is overridden, and only where Google takes the option", async () => {
  const optionsOf = async (model) => (await bodyOf(START, { model })).tools[0].computerUse;
  expect((await optionsOf("gemini-4-neon")).disabledSafetyPolicies).toEqual(["USER_CONSENT_MANAGEMENT"]);
  expect(await optionsOf("gemini-3-flash-preview")).toEqual({ environment: "ENVIRONMENT_BROWSER" });
});

test("injection detection is left out of one request only, and only if Gemini insists on an image", async () => {
  const refusal = failure(400, { message: "Computer Use Model requires function response to contain an image." });
  gemini.script(refusal);
  expect((await next(words("Done."))).text).toBe("Done.");
  await expect(next(failure(400, { message: "Invalid argument." }))).rejects.toThrow("refused the request");
  gemini.script(refusal);
  await expect(next(refusal)).rejects.toMatchObject({ fault: "setup" });
  const detections = gemini.bodies.map(({ tools }) => tools[0].computerUse.enablePromptInjectionDetection);
  expect(detections).toEqual([true, false, true, true, false]);
});
