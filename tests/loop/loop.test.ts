import { expect } from "vitest";
import {
  act,
  browserName,
  callTool,
  click,
  eventsOf,
  flagged,
  httpError,
  say,
  screenshot,
  stream,
  test,
} from "../support/index.ts";

const BUTTONS = `<title>Buttons</title><style>button { width: 100px; height: 100px; float: left }</style>
  <button id="a">One</button><button id="b">Two</button>
  <script>clicks = []; onclick = (event) => clicks.push(event.target.id)</script>`;
const [A, B] = [click(50, 50), click(150, 50)];
const CHECKS = [{ id: "sc_1", code: "sensitive_domain", message: "A bank." }];

test("answers mixed calls together and in order, with the page's address", async ({ tabhand, model, site }) => {
  const url = site.page(BUTTONS);
  const tab = await tabhand.open(url);
  const calls = [act(B, A), callTool("list_tabs"), act(B)];
  model.script(calls, say("Done."));
  expect(await (await tabhand.startRun(tab)).ended()).toMatchObject({ status: "completed", text: "Done." });
  expect(await tab.evaluate("clicks")).toEqual(["b", "a", "b"]);
  expect(model.requests[0].text).toContain(JSON.stringify({ tab: 1, url, title: "Buttons" }));
  expect(model.requests[1].outputs.map(({ call_id }) => call_id)).toEqual(calls.map(({ call_id }) => call_id));
});

test("tells the model how much of the page is out of view", async ({ tabhand, model, site }) => {
  model.script(act({ type: "scroll", x: 50, y: 50, scroll_x: 0, scroll_y: 300 }), say("Done."));
  await (await tabhand.startRun(await tabhand.open(site.page(`<div style="height: 2000px"></div>`)))).ended();
  expect(model.requests[1].news).toContain("300 px of the page above, 1000 px below");
});

test("restores the page once the run has ended", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  // In Chromium the wrapper that holds requests stays, since the page may keep it and a later run needs it.
  const restored = `[confirm, open, setTimeout${browserName === "firefox" ? ", fetch" : ""}]`;
  const traces = `${restored}.map(String).concat(document.documentElement.outerHTML).join()`;
  await tab.evaluate(`void (window.natives = ${restored})`);
  const before = await tab.evaluate(traces);
  model.script(act(A), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  await tab.until(`${restored}.every((each, index) => each === natives[index])`);
  expect(await tab.evaluate(traces)).toBe(before);
});

test("starts on a blank tab with a stand-in image", async ({ tabhand, model, site }) => {
  const url = site.page(BUTTONS);
  model.script(callTool("navigate", { url }), act(A), say("Done."));
  const run = await tabhand.startRun(await tabhand.open("about:blank"));
  expect(await run.answer(true)).toMatchObject({ kind: "action", proposal: { newSites: [site.origin] } });
  await run.ended();
  expect(model.requests[0].text).toMatch(/stand-in.*navigate/);
  expect(await (await tabhand.find(url)).evaluate("clicks")).toEqual(["a"]);
});

test("a provider's check asks under every setting, and only then is acknowledged", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  await tabhand.send("setSiteRule", { site: site.origin, rule: "trust" });
  model.script(flagged(CHECKS, A), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true });
  expect(await run.pending()).toMatchObject({ kind: "check", checks: CHECKS });
  expect(await tab.evaluate("clicks")).toEqual([]);
  expect((await run.state()).entries.filter((entry) => "observation" in entry)).toHaveLength(1);
  await run.answer(true);
  await run.ended();
  expect(model.requests[1].outputs[0].acknowledged_safety_checks).toEqual(CHECKS);
});

test("a correction after a declined check starts a new conversation", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  model.script(act(B), [flagged(CHECKS, A), act(A)], say("Done."));
  const run = await tabhand.startRun(tab, {}, "Press the buttons.");
  await run.answer(false, { text: "Leave that one." });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const { raw, text, outputs } = model.requests[2];
  expect(raw).not.toContain("sc_1");
  expect(outputs).toEqual([]);
  expect(text).toMatch(/Press the buttons[\s\S]*Done: click "Two"[\s\S]*Leave that one/);
  expect(await tab.evaluate("clicks")).toEqual(["b"]);
});

test("declining cancels the rest of the batch, and keeps what was done", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  model.script([act(A), act(B), act(A)]);
  const run = await tabhand.startRun(tab, { ask: "every" });
  await run.answer(true);
  await run.answer(false);
  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  expect(await tab.evaluate("clicks")).toEqual(["a"]);
  expect((await run.state()).entries.filter(({ type }) => type === "result")).toHaveLength(1);
});

test("a follow-up continues the conversation, and a new task does not", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  model.script(say("First answer."), say("Second answer."), say("Third answer."));
  const run = await tabhand.startRun(tab);
  await run.ended();
  await tabhand.send("say", { runId: run.id, text: "And then?" });
  expect(await run.ended()).toMatchObject({ text: "Second answer." });
  await (await tabhand.startRun(tab)).ended();
  expect(model.requests[1].text).toMatch(/First answer[\s\S]*And then\?/);
  expect(model.requests[2].text).not.toContain("answer");
});

test("shows exactly what was sent for a turn", async ({ tabhand, model, site }) => {
  model.script(act(A), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTONS)));
  await run.ended();
  const index = (await run.state()).entries.findLastIndex(({ type }) => type === "turn");
  expect((await tabhand.send("sent", { runId: run.id, index })).body).toEqual(model.requests[1].body);
});

test("retries a rate limit and a cut stream, and does nothing of the cut one", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  const limited = httpError(429, { code: "rate_limit_exceeded" }, { "retry-after": "0" });
  model.script(stream(eventsOf([act(A)]).slice(0, -1)), limited, act(B), say("Done."));
  expect(await (await tabhand.startRun(tab)).ended()).toMatchObject({ status: "completed" });
  expect(await tab.evaluate("clicks")).toEqual(["b"]);
});

test("a refused key fails the run, which goes on with a new one", async ({ tabhand, model, site }) => {
  model.script(act(A), httpError(401, { code: "invalid_api_key" }), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTONS)));
  expect(await run.ended()).toMatchObject({ status: "failed", resumable: true, error: expect.stringContaining("key") });
  await tabhand.send("setKey", { provider: "openai", key: "sk-test-another" });
  await tabhand.send("resume", { runId: run.id });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(model.requests[2].headers.authorization).toBe("Bearer sk-test-another");
  expect(model.requests[2].outputs).toHaveLength(1);
});

test("tells the model of an action that cannot be done", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUTTONS));
  model.script(act(A, { type: "teleport" }), act(A, click(5000, 50)), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  expect(model.requests[1].news).toMatch(/Nothing of this call was done.*not valid/);
  expect(model.requests[2].news).toMatch(/Nothing of this call was done.*outside/);
  expect(await tab.evaluate("clicks")).toEqual([]);
});

test("a model that answers at once gets every screenshot", async ({ tabhand, model, site }) => {
  model.script(...Array.from({ length: 10 }, () => act(screenshot())), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTONS)));
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const results = (await run.state()).entries.filter((entry) => entry.type === "result");
  expect(results.filter(({ observation }) => observation.viewport)).toHaveLength(10);
});

test("a window has one run at a time", async ({ tabhand, site }) => {
  await tabhand.startRun(await tabhand.open(site.page(BUTTONS)));
  await expect(tabhand.startRun(await tabhand.open(site.page(BUTTONS)))).rejects.toThrow("under way in this window");
});
