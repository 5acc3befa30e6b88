import { expect } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { act, callTool, click, eventsOf, say, screenshot, stream, test, typeText, until } from "../support/index.ts";
import { VIEWPORT } from "../support/session.ts";

const COUNTER = `<button style="width: 100px; height: 100px" onclick="clicks++">Count</button>
  <input style="position: fixed; inset: 200px auto auto 0"><script>clicks = 0</script>`;
const COUNT = click(50, 50);
const WAIT = { type: "wait" };
// Longer than the wait between two clicks of a batch.
const WATCH_MS = 1500;

const badge = (tabhand) => tabhand.evaluate("chrome.action.getBadgeText({})");

test("Stop ends a batch, with no more input or requests", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(COUNTER));
  model.script(act(...Array.from({ length: 20 }, () => [COUNT, WAIT]).flat()));
  const run = await tabhand.startRun(tab);
  await tab.until("clicks >= 3");
  await tabhand.send("stop", { runId: run.id });
  const clicks = await tab.evaluate("clicks");
  await sleep(WATCH_MS);
  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  expect([await tab.evaluate("clicks"), model.requests.length]).toEqual([clicks, 1]);
});

test("Stop ends typing in the middle", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(COUNTER));
  model.script(act(click(20, 210), typeText("x".repeat(20_000))));
  const run = await tabhand.startRun(tab);
  const typed = `document.querySelector("input").value.length`;
  await tab.until(`${typed} > 0`);
  await tabhand.send("stop", { runId: run.id });
  await sleep(WATCH_MS / 3);
  const length = await tab.evaluate(typed);
  await sleep(WATCH_MS / 3);
  expect(await tab.evaluate(typed)).toBe(length);
  expect(length).toBeLessThan(20_000);
});

test("the page's Stop button takes a real click, but not the model's", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(
    site.page(`<div style="height: 100vh" onclick="clicks++"></div><script>clicks = 0</script>`),
  );
  const spot = { x: VIEWPORT.width / 2, y: VIEWPORT.height - 32 };
  model.script(act(click(spot.x, spot.y)));
  const run = await tabhand.startRun(tab);
  const { screenshot: image } = await model.request(1);
  expect(Math.min(...(await tabhand.pixels(image, { x: spot.x, y: spot.y - 12 })).colours[0])).toBeGreaterThan(240);
  await tab.click(spot);
  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  expect(await tab.evaluate("clicks")).toBe(1);
});

test("a real click pauses the run, which resumes with a fresh screenshot", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(`<body onclick="this.style.background = '#00f'" style="height: 100vh">`));
  const run = await tabhand.startRun(tab);
  await model.request(0);
  await tab.click({ x: 300, y: 300 });
  expect(await run.pending()).toMatchObject({ kind: "pause", reason: "takeover" });
  await until(async () => (await badge(tabhand)) === "!");
  await run.answer(true);
  const { colours } = await tabhand.pixels((await model.request(1)).screenshot, { x: 300, y: 300 });
  expect(colours[0][0]).toBeLessThan(20);
  model.script(say("Done."));
  await run.ended();
  await until(async () => (await badge(tabhand)) === "");
});

test("a dead button gets a warning, then a pause; looking does not count", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page("<p>Nothing happens here.</p>"));
  const dead = () => act(click(400, 400));
  model.script(dead(), dead(), act(screenshot()), dead(), dead(), dead());
  const run = await tabhand.startRun(tab);
  expect(await run.pending()).toMatchObject({ kind: "limit", limit: "repetition" });
  const warned = model.requests.map(({ news }) => news.includes("same input"));
  expect(warned).toEqual([false, false, false, false, true, false]);
});

test("the same input is no repetition where a look between sees a change", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(`<body style="height: 100vh" onclick="this.style.background = '#00f'">`));
  const reset = () => tab.evaluate("document.body.style.background = ''").then(() => act(screenshot()));
  model.script(...Array.from({ length: 5 }, () => [act(COUNT), reset]).flat(), say("Done."));
  expect(await (await tabhand.startRun(tab)).ended()).toMatchObject({ status: "completed" });
});

test("a cap pauses the run until the user extends it", async ({ tabhand, model, site }) => {
  const usage = { input_tokens: 3_000_000, output_tokens: 0 };
  model.script(stream(eventsOf([act(COUNT)], { usage })), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(site.page(COUNTER)));
  expect(await run.answer(true)).toMatchObject({ kind: "limit", limit: "dollars" });
  expect(await run.ended()).toMatchObject({ status: "completed" });
});

test("a call for help waits for the user, and giving up is a failure", async ({ tabhand, model, site }) => {
  model.script(callTool("ask_user", { question: "Which size?" }), callTool("give_up", { reason: "Sold out." }));
  const run = await tabhand.startRun(await tabhand.open(site.page(COUNTER)));
  expect(await run.answer(true, { text: "Large." })).toMatchObject({ kind: "question", text: "Which size?" });
  expect(await run.ended()).toMatchObject({ status: "failed", error: expect.stringContaining("Sold out.") });
  expect(model.requests[1].news).toContain("Large.");
});

test("neither a page nor a content script can approve, read a key or start a run", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(COUNTER));
  model.script(act(COUNT));
  const run = await tabhand.startRun(tab, { ask: "every" });
  const { id } = await run.pending();
  const messages = [
    { name: "answer", params: { runId: run.id, answer: { id, approve: true } } },
    { name: "start", params: { task: "Another task.", tabId: tab.id } },
    { name: "profile", params: {} },
    { name: "log", params: { runId: run.id, from: 0 } },
  ];
  const asContentScript = async (messages) => ({
    replies: await Promise.all(messages.map((each) => chrome.runtime.sendMessage(each).catch(() => undefined))),
    portClosed: await new Promise((resolve) =>
      chrome.runtime.connect({ name: "ui" }).onDisconnect.addListener(() => resolve(true)),
    ),
    stored: [await chrome.storage.local.get(), await chrome.storage.session?.get().catch(() => ({}))],
    databases: await indexedDB.databases().then((all) => all.length),
  });
  const injection = `{ target: { tabId: ${tab.id} }, func: ${asContentScript}, args: [${JSON.stringify(messages)}] }`;
  const [{ result }] = await tabhand.evaluate(`chrome.scripting.executeScript(${injection})`);
  expect(result.replies.filter(Boolean)).toEqual([]);
  expect(result).toMatchObject({ portClosed: true, databases: 0 });
  expect(result.stored.flatMap((area) => Object.keys(area ?? {}))).toEqual([]);

  const asPage = async (messages, origin) => {
    for (const message of messages) postMessage(message, "*");
    const page = await fetch(`${origin}/popup/index.html`).catch(() => undefined);
    return { runtime: typeof globalThis.chrome?.runtime, popup: !!page };
  };
  expect(await tab.evaluate(asPage, messages, tabhand.origin)).toEqual({ runtime: "undefined", popup: false });
  expect((await run.state()).pending.id).toBe(id);
  expect(await tabhand.send("runs", {})).toHaveLength(1);
  expect(await tab.evaluate("clicks")).toBe(0);
});
