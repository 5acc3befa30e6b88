import { afterEach, beforeEach, expect, test } from "vitest";
import { Anthropic, failure, member, THINKING } from "../../../tests/support/anthropic.ts";
import { AnthropicPlanner } from "./planner.ts";

const KEY = "sk-ant-0123456789";
let server: Anthropic;
beforeEach(async () => {
  server = await Anthropic.start();
});
afterEach(() => server.site.close());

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
const tools = ["navigate", "zoom"].map((name) => ({ name, description: "", parameters: { type: "object" } }));
const says = (text) => ({ blocks: [{ type: "text", text }] });

function next(reply, conversation = START, config = {}) {
  server.script(...[reply].flat());
  const planner = new AnthropicPlanner(
    { model: "claude-sonnet-5-5", baseUrl: `${server.site.origin}/v1/`, ...config },
    { credential: async () => KEY },
  );
  const request = {
    briefing: { instructions: "Help.", tools },
    conversation,
    image: async () => "data:image/jpeg;base64,SlBH",
  };
  return planner.next(request, new AbortController().signal, () => {});
}

const answered = (turn, more = () => ({})) => [
  { kind: "turn", turn },
  ...turn.calls.map((call, index) => ({
    kind: "result",
    call,
    notes: [],
    observation: call.observes === false ? undefined : look(),
    ...more(index),
  })),
];
const at = { x: 30, y: 40 };
const click = (button, count, modifiers = []) => ({ type: "click", at, button, count, modifiers });

test.for([
  ["left_click", { text: "ctrl+shift" }, [click("left", 1, ["Control", "Shift"])]],
  ["right_click", { coordinate: [30, 40] }, [click("right", 1)]],
  ["middle_click", {}, [click("middle", 1)]],
  ["double_click", {}, [click("left", 2)]],
  ["triple_click", {}, [click("left", 3)]],
  [
    "left_click_drag",
    { start_coordinate: [1, 2], coordinate: [30, 40] },
    [{ type: "drag", path: [{ x: 1, y: 2 }, at], modifiers: [] }],
  ],
  ["left_mouse_down", {}, [{ ...click("left", 1), hold: true }]],
  ["left_mouse_up", {}, [{ type: "drag", path: [at, at], modifiers: [], held: "released" }]],
  [
    "scroll",
    { scroll_direction: "up", scroll_amount: 3 },
    [{ type: "scroll", at, by: { x: 0, y: -300 }, modifiers: [] }],
  ],
  [
    "type",
    { text: "tea\n" },
    [
      { type: "type", text: "tea" },
      { type: "keypress", keys: ["Enter"] },
    ],
  ],
  ["key", { text: "Page_Down", repeat: 2 }, Array(2).fill({ type: "keypress", keys: ["PageDown"] })],
  [
    "hold_key",
    { text: "shift", duration: 2 },
    [
      { type: "keypress", keys: ["Shift"], hold: true },
      { type: "wait", seconds: 2 },
      { type: "keyup", key: "Shift" },
    ],
  ],
  ["wait", { duration: 1.5 }, [{ type: "wait", seconds: 1.5 }]],
])("the member %s is read, at the pointer where it names no point", async ([name, input, actions]) => {
  const { calls } = await next({ blocks: [member("mouse_move", { coordinate: [30, 40] }), member(name, input)] });
  expect(calls.map(({ observes }) => observes)).toEqual([false, undefined]);
  expect(calls[1].actions).toEqual(actions);
});

test("a member and a function of one name are told apart, and a call that can't be read is not done", async () => {
  const own = { ...member("wait"), toolset_name: undefined };
  const { calls } = await next({
    blocks: [own, member("zoom", { region: [10, 20, 110, 70] }), member("left_click"), member("fly")],
  });
  expect(calls[0]).toMatchObject({ kind: "tool", name: "wait" });
  expect(calls[1]).toMatchObject({ kind: "tool", name: "zoom", args: { x: 10, y: 20, width: 100, height: 50 } });
  expect(calls.slice(2).map(({ problem }) => problem.code)).toEqual(["pointerNowhere", "noFunction"]);
  expect(server.bodies[0].tools.map(({ type, name }) => name ?? type)).toEqual([
    "computer_toolset_20260801",
    "navigate",
  ]);
});

test("the pointer's place outlasts a turn, and cursor_position is answered with it", async () => {
  const first = answered(await next({ blocks: [member("left_click", { coordinate: [30, 40] })] }));
  const second = await next({ blocks: [member("double_click"), member("cursor_position")] }, [...START, ...first]);
  expect(second.calls[0].actions).toEqual([click("left", 2)]);
  await next(says("Done."), [...START, ...first, ...answered(second)]);
  expect(server.bodies[2].messages.at(-1).content[1].content[0].text).toMatch(/^X=30, Y=40\n/);
});

test("after a failure the later members get the fixed words, and the screenshot follows the results", async () => {
  const turn = await next({
    blocks: [member("type", { text: "a" }), member("key", { text: "Tab" }), member("screenshot")],
  });
  const results = answered(turn, (index) => (index ? { halted: true, notes: ["It is covered."] } : {}));
  await next(says("Done."), [...START, ...results, { kind: "user", text: "Try again." }]);
  const { content } = server.bodies[1].messages.at(-1);
  expect(content.slice(0, 3).map(({ is_error, content }) => [is_error, content[0].text])).toEqual([
    [undefined, "OK"],
    [true, "It is covered."],
    [true, "Not executed: an earlier computer action in this turn failed."],
  ]);
  expect(content.slice(3).map(({ type }) => type)).toEqual(["text", "image", "text"]);
});

test("thinking goes back unchanged through the dropping of old screenshots, and cached tokens are counted", async () => {
  const conversation = [...START];
  for (let turns = 0; turns < 14; turns++)
    conversation.push(
      ...answered(await next({ blocks: [THINKING, { type: "text", text: "" }, member("screenshot")] }, conversation)),
    );
  const turn = await next(says("Done."), conversation);
  expect(turn).toMatchObject({
    final: true,
    text: "Done.",
    usage: { input: 3210, cachedInput: 3000, cacheWrite: 200, output: 40 },
  });
  const { messages, cache_control } = server.bodies.at(-1);
  expect(cache_control).toEqual({ type: "ephemeral" });
  expect(messages[1].content[0]).toEqual({ ...THINKING, signature: expect.stringMatching(/^\w{64}$/) });
  expect(JSON.stringify(messages).match(/"type":"image"/g).length).toBeLessThanOrEqual(12);
});

test("a paused search is sent back as it is, and its sources are shown", async () => {
  const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: { query: "tea" } };
  const found = {
    type: "web_search_tool_result",
    tool_use_id: "srvtoolu_1",
    content: [{ url: "https://tea.example/", title: "Tea", encrypted_content: "e" }],
  };
  const replies = [
    { blocks: [{ type: "text", text: "I will search." }, search], stop: "pause_turn" },
    { blocks: [found, { type: "text", text: "It is " }, { type: "text", text: "green." }] },
  ];
  const turn = await next(replies, START, { hostedTools: ["search"] });
  expect(server.bodies[1].messages.at(-1)).toMatchObject({ role: "assistant", content: [{ type: "text" }, search] });
  expect(turn).toMatchObject({ final: true, text: "It is green.", usage: { output: 80 } });
  expect(turn.findings).toEqual([
    { kind: "sources", queries: ["tea"], sources: [{ kind: "web", title: "Tea", url: "https://tea.example/" }] },
  ]);
});

test("Ask has no toolset, and gives the part of a schema that the service enforces, or else none", async () => {
  const schema = { type: "object", properties: { cups: { type: "integer", minimum: 1 } } };
  const refused = failure(400, "invalid_request_error", "output_config.format.schema: too complex");
  expect((await next([refused, says('{"cups":2}')], START, { readOnly: true, schema })).text).toBe('{"cups":2}');
  expect(server.bodies[0].output_config.format.schema).toEqual({
    type: "object",
    properties: { cups: { type: "integer" } },
    additionalProperties: false,
  });
  expect(server.bodies[1].output_config.format).toBeUndefined();
  expect(server.bodies[0].tools.map(({ name }) => name)).toEqual(["navigate"]);
});

const typing = [member("type", { text: "a" })];
test.for([
  [{ blocks: typing, stop: "refusal", details: { category: "cyber", explanation: null } }, "final", /policies.*cyber/],
  [{ blocks: typing, stop: "max_tokens" }, "passing", /cut off/],
  [{ blocks: typing, stop: "schema_enforcement_failed" }, "passing", /cut off/],
  [{ blocks: typing, stop: "model_context_window_exceeded" }, "overflow", /too long/],
  [{ status: 200, body: 'event: message_start\ndata: {"type":"message_start"}\n\n' }, "passing", /cut off/],
  [
    { status: 200, body: `event: error\ndata: ${failure(0, "overloaded_error", "Overloaded").body}\n\n` },
    "passing",
    /529/,
  ],
  [failure(400, "invalid_request_error", "prompt is too long: 1200000 tokens"), "overflow", /too long/],
  [failure(400, "invalid_request_error", "Your credit balance is too low."), "setup", /Add credit/],
  [failure(401, "authentication_error", `invalid key ${KEY}`), "setup", /valid key/],
  [failure(403, "permission_error", `${KEY} may not`), "setup", /permissions/],
  [failure(404, "not_found_error", "model: claude-x"), "setup", /unknown/],
  [failure(429, "rate_limit_error", "Slow down."), "passing", /how fast/],
  [failure(429, "rate_limit_error", "No.", { error_code: "enforced_spend_limit_reached" }), "setup", /quota/],
  [{ status: 502, body: "<html><body>Bad gateway" }, "passing", /502/],
])("failure %# runs nothing, and names its cure", async ([reply, fault, words]) => {
  const error = await next(reply).catch((error) => error);
  expect([error.fault, error.message]).toEqual([fault, expect.stringMatching(words)]);
  expect(error.message).not.toContain(KEY);
});
