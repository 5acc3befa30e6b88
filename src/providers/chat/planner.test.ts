import { afterEach, beforeEach, expect, test } from "vitest";
import { Site } from "../../../tests/support/site.ts";
import { costOf } from "../../state/cost.ts";
import { modelsAt } from "../index.ts";
import { ChatPlanner, chatRootOf } from "./planner.ts";

let site: Site;
let bodies: object[];
let replies: unknown[];
/** What this test's server refuses, beyond what every server does. */
let refuses: (body: object) => string | false;

function faultIn(body) {
  const { messages } = body;
  if (messages.slice(1).some(({ role }) => role === "system")) return "Only the first message may be the system's.";
  for (const [index, { role, content, tool_calls = [] }] of messages.entries()) {
    if (role === "tool" && typeof content !== "string") return "A result is text.";
    if (role !== "tool" && role === messages[index - 1]?.role) return "Roles must take turns.";
    if (tool_calls.some(({ id }, at) => messages[index + 1 + at]?.tool_call_id !== id))
      return "A call lacks its result.";
    for (const call of tool_calls) JSON.parse(call.function.arguments);
  }
  return JSON.stringify(messages).split('"image_url":').length > 5 ? "Too many images." : refuses(body);
}

beforeEach(async () => {
  [site, bodies, replies, refuses] = [await Site.start(), [], [], () => false];
  site.route("/v1/chat/completions", ({ body }, response) => {
    bodies.push(JSON.parse(body));
    const message = faultIn(bodies.at(-1));
    const reply = message ? { status: 400, error: { message } } : replies.shift();
    if (reply.status)
      return void response.writeHead(reply.status, { "content-type": "application/json" }).end(JSON.stringify(reply));
    const lines = reply.map((chunk) => `: working\n\ndata: ${JSON.stringify(chunk)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`${lines.join("")}data: [DONE]\n\n`);
  });
});
afterEach(() => site.close());

const look = () => ({
  url: "https://shop.example/",
  title: "Shop",
  shot: { id: "shot", width: 1280, height: 800, bytes: 9 },
  notes: [],
});
const START = [
  { kind: "user", text: "Buy tea." },
  { kind: "observation", observation: look() },
];
const access = { credential: async () => undefined };
const configOf = (more) => ({ provider: "chat", model: "tiny", baseUrl: site.origin, ...more });

function next(reply, conversation = START, config = {}) {
  replies.push(reply);
  const request = {
    briefing: { instructions: "Help.", tools: [] },
    conversation,
    image: async () => "data:image/jpeg;base64,SlBH",
  };
  return new ChatPlanner(configOf(config), access).next(request, new AbortController().signal, () => {});
}

const stream = (deltas, finish_reason = "stop", usage = undefined) => [
  ...deltas.map((delta) => ({ choices: [{ delta }] })),
  { choices: [{ delta: {}, finish_reason }] },
  { choices: [], usage },
];
const CLICK = JSON.stringify({ actions: [{ type: "click", x: 500, y: 250 }] });
const whole = (id, json = CLICK) => ({ id, function: { name: "computer_actions", arguments: json } });
const calling = (more) => stream([{ ...more, tool_calls: [whole(crypto.randomUUID())] }]);
const answered = (turn) => [
  { kind: "turn", turn },
  ...turn.calls.map((call) => ({ kind: "result", call, notes: [], observation: look() })),
];
const DONE = stream([{ content: "Done." }]);

test.for([
  [
    "in fragments by index",
    [
      { index: 0, ...whole("a", "") },
      { index: 1, ...whole("b", "") },
      { index: 0, function: { arguments: CLICK } },
      { index: 1, function: { arguments: CLICK } },
    ],
  ],
  ["whole, with no index", [whole("a"), whole("b")]],
  [
    "whole, all with one index",
    [
      { index: 0, ...whole("a") },
      { index: 0, ...whole("b") },
    ],
  ],
  [
    "in fragments with empty names",
    [whole("a", CLICK.slice(0, 5)), { id: "", function: { name: "", arguments: CLICK.slice(5) } }, whole("b")],
  ],
])("two calls that come %s are read", async ([, pieces]) => {
  const { calls } = await next(stream(pieces.map((piece) => ({ content: null, tool_calls: [piece] }))));
  expect(calls.map(({ id, actions }) => [id, actions[0].at])).toEqual(["a", "b"].map((id) => [id, { x: 500, y: 250 }]));
});

test("points on a grid become pixels, and the function says which it takes", async () => {
  const { calls } = await next(calling(), START, { points: "grid" });
  expect(calls[0].actions[0].at).toEqual({ x: 640, y: 200 });
  expect(bodies[0].tools[0].function.description).toContain("grid from 0 to 1000");
});

test("a call that was cut short is not done, and goes back whole", async () => {
  const turn = await next(stream([{ tool_calls: [whole(undefined, '{"actions":[')] }]));
  expect(turn.calls).toMatchObject([{ id: expect.stringMatching(/^\w{9}$/), problem: { code: "argumentsSyntax" } }]);
  expect((await next(DONE, [...START, ...answered(turn)])).final).toBe(true);
});

test.for([
  [[{ reasoning_content: "Hm" }, { reasoning_content: "m." }], { reasoning_content: "Hmm." }],
  [[{ reasoning: "Hmm." }], { reasoning: "Hmm." }],
  [
    [{ content: [{ type: "thinking", thinking: [{ type: "text", text: "Hmm." }] }] }],
    { content: [{ type: "thinking", thinking: [{ type: "text", text: "Hmm." }] }] },
  ],
  [
    [{ text: "Hm" }, { text: "m." }, { signature: "s" }].map((piece) => ({
      reasoning_details: [{ type: "reasoning.text", index: 0, ...piece }],
    })),
    { reasoning_details: [{ type: "reasoning.text", index: 0, text: "Hmm.", signature: "s" }] },
  ],
])("reasoning %# goes back under its own name and no other", async ([deltas, expected]) => {
  const turn = await next(stream([...deltas, { tool_calls: [whole("a")] }]));
  await next(DONE, [...START, ...answered(turn)]);
  const { tool_calls: _, ...message } = bodies[1].messages[2];
  expect([turn.text, message]).toEqual(["", { role: "assistant", content: "", ...expected }]);
});

test("Claude's reasoning is left out once a screenshot before it has been dropped", async () => {
  const conversation = [...START];
  const reasoning_details = [{ type: "reasoning.text", format: "anthropic-claude-v1", text: "Hmm." }];
  for (let turns = 0; turns < 6; turns++)
    conversation.push(...answered(await next(calling({ reasoning_details }), conversation)));
  const kept = (body) =>
    body.messages.filter(({ role }) => role === "assistant").map((message) => "reasoning_details" in message);
  expect([kept(bodies[3]), kept(bodies[5])]).toEqual([
    [true, true, true],
    [false, false, false, false, true],
  ]);
});

test("what a server refuses is left out, and is not tried again", async () => {
  refuses = ({ stream_options, messages }) =>
    (stream_options && "Extra inputs are not permitted: stream_options") ||
    (messages.some(({ role }, at) => role === "user" && messages[at - 1].role === "tool") &&
      "Unexpected role 'user' after role 'tool'");
  const conversation = [...START, ...answered(await next(calling()))];
  await next(DONE, conversation);
  await next(DONE, conversation);
  expect(bodies).toHaveLength(5);
});

test("a model that takes no images gets plain text, and no function that aims", async () => {
  const observation = { ...look(), shot: undefined, outline: 'button "Buy" [e1]' };
  await next(DONE, [START[0], { kind: "observation", observation }], { textOnly: true });
  expect(bodies[0].tools).toEqual([]);
  expect(bodies[0].messages[1].content).toMatch(/^Buy tea\..*button "Buy" \[e1\]$/s);
});

test("a schema is enforced only once an answer has missed it, and then with no functions", async () => {
  const config = { schema: { type: "object" } };
  const turn = await next(stream([{ content: "<think>Well.</think> Two." }]), START, config);
  await next(DONE, [...START, ...answered(turn), { kind: "notice", text: "Again." }], config);
  expect(turn.text).toBe("Two.");
  expect(bodies.map((body) => ["tools" in body, "response_format" in body])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("reasoning counts as output, and the server's own cost is preferred to the price list", async () => {
  const usage = {
    prompt_tokens: 291,
    completion_tokens: 26,
    total_tokens: 513,
    prompt_tokens_details: { cached_tokens: 200 },
    cost: 0.25,
  };
  const turn = await next(stream([{ content: "Done." }], "stop", usage));
  expect(turn.usage).toMatchObject({ input: 291, cachedInput: 200, output: 222 });
  expect(costOf({ tiny: turn.usage }, {})).toBe(0.25);
});

const failing = (status, message, code) => ({ status, error: { message, code } });
test.for([
  [stream([{ tool_calls: [whole("a")] }], "length"), "passing", /cut off/],
  [stream([{ tool_calls: [whole("a")] }], null), "passing", /cut off/],
  [stream([{ tool_calls: [whole("a")] }], "content_filter"), "final", /policies/],
  [[...calling(), { error: { code: 502, message: "Upstream failed" } }], "passing", /502/],
  [failing(402, "Insufficient credits", 402), "setup", /Add credit/],
  [failing(400, "Failed to call a function.", "tool_use_failed"), "passing", /malformed/],
  [failing(400, '"auto" tool choice requires --enable-auto-tool-choice'), "setup", /vLLM/],
  [failing(404, "No endpoints found that support image input"), "setup", /--text-only/],
  [failing(400, "This model's maximum context length is 8192 tokens."), "overflow", /too long/],
])("failure %# runs nothing, and names its cure", async ([reply, fault, words]) => {
  const error = await next(reply).catch((error) => error);
  expect([error.fault, error.message]).toEqual([fault, expect.stringMatching(words)]);
});

test.for([
  ["http://localhost:11434", "http://localhost:11434/v1"],
  ["https://api.example", "https://api.example"],
  ["https://api.example/openai/v1/chat/completions/", "https://api.example/openai/v1"],
])("the address %s has the root %s", ([baseUrl, root]) => {
  expect(chatRootOf({ baseUrl })).toBe(root);
});

test("the list of models has their prices, and leaves out those that call no function", async () => {
  const data = [
    {
      id: "a",
      architecture: { input_modalities: ["text"] },
      pricing: { prompt: "0.0000003", completion: "0.0000012" },
    },
    { id: "b", supported_parameters: ["temperature"] },
    { id: "c", pricing: { prompt: "-1", completion: "-1" } },
    { name: "No id" },
  ];
  site.route(
    "/v1/models",
    (_, response) => void response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data })),
  );
  expect(await modelsAt(configOf(), access, new AbortController().signal)).toEqual([
    { id: "a", sees: false, price: { input: 0.3, cachedInput: 0.3, cacheWrite: 0.3, output: 1.2 } },
    { id: "c" },
  ]);
});
