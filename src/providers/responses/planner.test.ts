import { expect } from "vitest";
import { inEnglish } from "../../../tests/support/in-english.ts";
import {
  act,
  callTool,
  click,
  eventsOf,
  httpError,
  RawReply,
  say,
  stream,
  test,
} from "../../../tests/support/index.ts";
import { ResponsesPlanner } from "./planner.ts";

const NAVIGATE = {
  name: "navigate",
  description: "",
  parameters: { type: "object", properties: {}, additionalProperties: false },
};
const LOOSE = { ...NAVIGATE, name: "loose", parameters: { type: "object", properties: { a: { type: "string" } } } };
const SCHEMA = LOOSE.parameters;
const compatible = { provider: "compatible" };
const json = (body) => (_, response) =>
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body()));

/** A conversation in which every call gets a result with a new screenshot. */
function talk(model, options = {}) {
  const config = { provider: "openai", model: "tiny", baseUrl: model.baseUrl, ...options };
  const planner = new ResponsesPlanner(config, { credential: async () => "sk-key" });
  let shots = 0;
  const look = () => ({ url: "", title: "", notes: [], shot: { id: ++shots, width: 800, height: 600, bytes: 9 } });
  const conversation = [
    { kind: "user", text: "The task." },
    { kind: "observation", observation: look() },
  ];
  const remote = {
    uploads: {},
    record: ({ upload }) => upload && Object.assign(remote.uploads, { [upload.shot]: upload }),
  };
  const briefing = { instructions: "Rules.", tools: [NAVIGATE, LOOSE] };
  const request = { briefing, conversation, remote, image: async (id) => `data:image/jpeg;base64,AAA${id}` };
  async function step(...replies) {
    model.script(...replies);
    const turn = await planner.next(request, new AbortController().signal, () => {});
    const results = turn.calls.map((call) => ({ kind: "result", call, notes: [], observation: look() }));
    conversation.push({ kind: "turn", turn }, ...results);
    const sent = model.requests.at(-1);
    return { turn, sent, body: sent.body, tools: sent.body.tools?.map(({ name, type }) => name ?? type) };
  }
  return { step, conversation, look, remote, planner, request };
}

function ollama(model, { capabilities = ["vision", "tools"], context = 32_768 }) {
  const models = [{ name: "other:latest", context_length: 99_999 }];
  model.site.route(
    "/api/show",
    json(() => ({ capabilities })),
  );
  model.site.route(
    "/api/ps",
    json(() => ({ models })),
  );
  model.site.route(
    "/api/generate",
    json(() => models.push({ name: "tiny:latest", context_length: context })),
  );
}

test.for([
  ["foundry", "/", "/openai/v1"],
  ["foundry", "/openai/v1/", "/openai/v1"],
  ["foundry", "/openai/responses?api-version=2025-04-01-preview", "/openai/v1"],
  ["foundry", "/openai/deployments/mine/chat/completions?api-version=1", "/openai/v1"],
  ["foundry", "/api/projects/mine", "/api/projects/mine/openai/v1"],
  ["compatible", "", "/v1"],
  ["compatible", "/api/v1/responses", "/api/v1"],
])("%s at %j is reached at %s", async ([provider, path, root], { model }) => {
  const { planner, request } = talk(model, { provider, baseUrl: model.site.origin + path });
  expect((await planner.preview(request)).url).toBe(`${model.site.origin}${root}/responses`);
});

test("the preview tool has the screenshot's size, and one action to a call", async ({ model }) => {
  const { step } = talk(model, { model: "computer-use-preview" });
  const call = { ...act(), actions: undefined, action: click(1, 2), pending_safety_checks: [] };
  expect((await step(call)).turn.calls).toMatchObject([{ actions: [{ type: "click", at: { x: 1, y: 2 } }] }]);
  const { body } = await step(say("Done."));
  expect(body.truncation).toBe("auto");
  expect(body.tools[0]).toMatchObject({ type: "computer_use_preview", display_width: 800, display_height: 600 });
  expect(body.input).toContainEqual(call);
});

test("on Foundry only the setting selects the preview tool", async ({ model }) => {
  const first = async (options) => (await talk(model, { provider: "foundry", ...options }).step(say("."))).tools[0];
  expect(await first({ model: "computer-use-preview" })).toBe("computer");
  expect(await first({ preview: true })).toBe("computer_use_preview");
});

test("Ask offers hosted tools and functions, and takes no action", async ({ model }) => {
  const { step } = talk(model, { readOnly: true, hostedTools: ["code", "files=vs_1", "search", "files=vs_2"] });
  const { tools, body } = await step(say("Four."));
  expect(tools).toEqual(["web_search", "file_search", "code_interpreter", "navigate", "loose"]);
  expect(body.tools[1].vector_store_ids).toEqual(["vs_1", "vs_2"]);
  await expect(step(act(click(1, 2)))).rejects.toThrow("none was offered");
  const local = await talk(model, { ...compatible, readOnly: true }).step(
    callTool("computer_actions", { actions: [click(1, 2)] }),
  );
  expect(local).toMatchObject({ tools: ["navigate", "loose"], turn: { calls: [{ kind: "tool" }] } });
});

test("hosted tools' code, output, queries and citations are findings", async ({ model }) => {
  const answer = say("49.");
  answer.content[0].annotations = [
    { type: "url_citation", url: "https://b.example/", title: "B" },
    { type: "file_citation", filename: "prices.pdf" },
  ];
  const sources = [{ url: "https://a.example/" }, { url: "https://b.example/" }];
  const { turn } = await talk(model).step([
    { type: "web_search_call", action: { type: "search", query: "kettle", sources } },
    { type: "web_search_call", action: null },
    { type: "file_search_call", queries: ["price"], results: [{ filename: "prices.pdf", text: "Kettle 49" }] },
    { type: "code_interpreter_call", code: "print(7 * 7)", outputs: [{ type: "logs", logs: "49" }] },
    answer,
  ]);
  expect(turn.findings).toEqual([
    { kind: "code", code: "print(7 * 7)", output: "49" },
    {
      kind: "sources",
      queries: ["kettle", "price"],
      sources: [
        { kind: "web", title: "B", url: "https://b.example/" },
        { kind: "file", title: "prices.pdf", detail: "Kettle 49" },
        { kind: "web", title: "https://a.example/", url: "https://a.example/" },
      ],
    },
  ]);
});

test.for([
  [400, "Container is expired.", {}],
  [404, "Container with id 'cntr_1' not found.", { chain: true }],
])("a lost container ends the conversation as an overflow does: %i", async ([status, message, options], { model }) => {
  const { step } = talk(model, { hostedTools: ["code"], ...options });
  await expect(step(httpError(status, { message }))).rejects.toMatchObject({ fault: "setup" });
  await step([{ type: "code_interpreter_call", code: "1", container_id: "cntr_1" }, act(click(1, 2))]);
  await expect(step(httpError(403, { message: "Not this model." }))).rejects.toMatchObject({ fault: "setup" });
  await expect(step(httpError(status, { message }))).rejects.toMatchObject({ fault: "overflow" });
});

test.for([
  ["openai", "maps"],
  ["foundry", "url-context"],
  ["compatible", "search"],
])("%s refuses the tool %s before any request", async ([provider, tool], { model }) => {
  await expect(talk(model, { provider, hostedTools: [tool] }).step()).rejects.toThrow(`Turn off ${tool}`);
  expect(model.site.requests).toEqual([]);
});

test("only a schema that qualifies is strict", async ({ model }) => {
  const { body } = await talk(model, { schema: SCHEMA }).step(say("{}"));
  expect(body.text.format).toMatchObject({ schema: SCHEMA, strict: false });
  expect(body.tools.map(({ strict }) => strict)).toEqual([undefined, true, false]);
  expect((await talk(model, { schema: { type: "array" } }).step(say("[]"))).body.text).toBeUndefined();
});

test("a compatible server gets the schema only for a repeated answer, and then no tools", async ({ model }) => {
  const { step, conversation } = talk(model, { ...compatible, schema: SCHEMA });
  expect((await step(say("Prose."))).body.text).toBeUndefined();
  conversation.push({ kind: "notice", text: "That does not match." });
  const { body, tools } = await step(say("{}"));
  expect([tools, body.text.format.schema, body.response_format.json_schema.schema]).toEqual([
    undefined,
    SCHEMA,
    SCHEMA,
  ]);
  conversation.push({ kind: "user", text: "And the next one?" });
  expect((await step(say("{}"))).tools).toContain("computer_actions");
});

test("a chain sends only the news, and starts afresh at a new look or an overflow", async ({ model }) => {
  const { step, conversation, look } = talk(model, { chain: true });
  const { turn } = await step(act(click(1, 2)));
  const { body } = await step(act(click(1, 2)));
  expect(body).toMatchObject({ store: true, previous_response_id: turn.responseId, instructions: "Rules." });
  expect(body.input.map(({ type }) => type)).toEqual(["computer_call_output", "message"]);
  const overflow = httpError(400, { code: "context_length_exceeded" });
  expect((await step(overflow, act(click(1, 2)))).sent.text).toContain("The task.");
  conversation.push({ kind: "observation", observation: look() });
  expect((await step(say("Done."))).body.previous_response_id).toBeUndefined();
});

test("a compaction item replaces all before it, but no call that awaits its output", async ({ model }) => {
  const { step } = talk(model);
  const compaction = (id) => ({ type: "compaction", id, encrypted_content: "opaque" });
  const types = ({ body }) => body.input.map(({ type }) => type).join(" ");
  expect((await step(act(click(1, 2)))).body.context_management).toMatchObject([{ type: "compaction" }]);
  await step([say("Next.", "commentary"), compaction("cmp_1"), act(click(1, 2))]);
  expect(types(await step([act(click(1, 2)), compaction("cmp_2")]))).toBe(
    "compaction computer_call computer_call_output message",
  );
  expect(types(await step(say("Done.")))).toBe("computer_call compaction computer_call_output message");
});

test("a hosted file that is about to expire goes up again, and a refused upload is explained", async ({ model }) => {
  let count = 0;
  model.site.route(
    "/v1/files",
    json(() => ({ id: `file-${++count}` })),
  );
  const { step, remote } = talk(model, { screenshots: "file" });
  await step(say("One."));
  expect((await step(say("Two."))).sent.raw).toContain("file-1");
  remote.uploads[1].expires = Date.now() + 1000;
  expect((await step(say("Three."))).sent.raw).toContain("file-2");
  const linked = talk(model, { screenshots: "url", uploadUrl: `${model.site.origin}/nowhere` });
  await expect(linked.step()).rejects.toThrow("refused a screenshot, with status 404");
});

test("a compatible server gets text results, a few screenshots after them, and no chain", async ({ model }) => {
  const { step } = talk(model, { ...compatible, chain: true });
  const call = () => callTool("computer_actions", { actions: [click(1, 2)] });
  for (let turn = 0; turn < 4; turn++) await step([call(), call()]);
  const { sent, body } = await step(say("Done."));
  expect(Object.keys(body).sort()).toEqual(["input", "instructions", "model", "store", "stream", "tools"]);
  expect(body).toMatchObject({ store: false, instructions: expect.stringContaining("The task.") });
  expect(sent.outputs.map(({ output }) => typeof output)).toEqual(Array(8).fill("string"));
  expect(body.input.at(-1).content.at(-1).image_url).toMatch(/9$/);
  expect(Math.max(...model.requests.map(({ images }) => images.length))).toBeLessThanOrEqual(4);
});

test("half-written arguments are refused and never replayed; words left out of the output are kept", async ({
  model,
}) => {
  const { step } = talk(model, compatible);
  const cut = { ...callTool("computer_actions"), arguments: '{"actions":[{"ty' };
  const { turn } = await step(stream(eventsOf([say("Clicking."), cut], { output: [cut] })));
  expect(inEnglish(turn)).toMatchObject({ text: "Clicking.", calls: [{ problem: expect.stringContaining("JSON") }] });
  expect((await step(say("Done."))).body.input).toContainEqual({ ...cut, arguments: "{}" });
});

test.for([
  ["OLLAMA_ORIGINS", "setup", new RawReply((response) => response.writeHead(403).end())],
  ["ollama pull", "setup", httpError(404, { message: "model 'tiny' not found" })],
  ["ollama show", "setup", httpError(400, { message: "tiny does not support tools" })],
  ["--mmproj", "setup", httpError(500, { code: 500, type: "server_error", message: "image input is not supported" })],
  ["-c 32768", "overflow", httpError(400, { code: 400, type: "exceed_context_size_error" })],
  ["problem of its own", "passing", httpError(500, { code: 500, message: "Failed to parse input" })],
])("a local server's failure names %s", async ([cure, fault, reply], { model }) => {
  await expect(talk(model, compatible).step(reply)).rejects.toMatchObject({
    fault,
    message: expect.stringContaining(cure),
  });
});

test.for([
  ["drop every screenshot", { capabilities: ["completion", "tools"] }],
  ["OLLAMA_CONTEXT_LENGTH=32768", { context: 4096 }],
])("Ollama is not sent what it would silently drop: %s", async ([words, server], { model }) => {
  ollama(model, server);
  await expect(talk(model, compatible).step()).rejects.toMatchObject({
    fault: "setup",
    message: expect.stringContaining(words),
  });
  expect(model.requests).toEqual([]);
});

test("a conversation overflows before Ollama's context does", async ({ model }) => {
  ollama(model, {});
  const { step } = talk(model, compatible);
  const using = (input_tokens) =>
    stream(eventsOf([callTool("navigate")], { usage: { input_tokens, output_tokens: 50 } }));
  await step(using(20_000));
  await step(using(30_000));
  await expect(step()).rejects.toMatchObject({ fault: "overflow" });
});
