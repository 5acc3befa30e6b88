import { beforeEach, expect } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { refuseSecondTry } from "../support/crash.ts";
import { act, RawReply, say, test, until } from "../support/index.ts";
import { ADD, ORDER, postsTo, shopPage } from "./shop.ts";

beforeEach(refuseSecondTry);

const WAITS = Array.from({ length: 20 }, () => ({ type: "wait" }));
const dropped = () => new RawReply((response) => response.destroy());

const RESTARTS = {
  "a crash of the browser": (tabhand) => tabhand.restart("kill"),
  "an update of the extension": async (tabhand) => {
    const [{ id }] = await tabhand.evaluate(() => chrome.tabs.query({ active: true }));
    await tabhand.update();
    // The tests' own page opens in front.
    await tabhand.evaluate((id) => chrome.tabs.update(id, { active: true }), id);
  },
};

for (const [name, restart] of Object.entries(RESTARTS)) {
  test(`after ${name}, a run says so, and goes on without repeating`, async ({ tabhand, model, site }) => {
    model.script(act(ADD, ...WAITS, ORDER), act(ORDER), say("Done."));
    const url = shopPage(site);
    const run = await tabhand.startRun(await tabhand.open(url), { approveAll: true });
    await until(() => postsTo(site, "/add").length);
    await restart(tabhand);
    expect(await run.answer(true)).toMatchObject({ kind: "pause", reason: "restart" });
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(model.requests[1].news).toContain(url);
    expect([postsTo(site, "/add").length, postsTo(site, "/orders").length]).toEqual([1, 1]);
  });

  test(`after ${name}, the approval that waited still waits`, async ({ tabhand, model, site }) => {
    model.script(act(ORDER), say("Done."));
    const run = await tabhand.startRun(await tabhand.open(shopPage(site)));
    const pending = await run.pending();
    await restart(tabhand);
    expect(await run.pending()).toEqual(pending);
    expect(postsTo(site, "/orders")).toEqual([]);
    await run.answer(true);
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(postsTo(site, "/orders")).toHaveLength(1);
  });
}

test("a sleep in the middle of a batch costs nothing", async ({ session, tabhand, model, site }) => {
  model.script(act(ADD, ...WAITS.slice(-2), ORDER), dropped(), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(shopPage(site)), { approveAll: true });
  await until(() => postsTo(site, "/add").length);
  const group = -session.browser.process.child.pid;
  process.kill(group, "SIGSTOP");
  // Longer than any deadline of a step.
  await sleep(20_000);
  process.kill(group, "SIGCONT");
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect([postsTo(site, "/add").length, postsTo(site, "/orders").length]).toEqual([1, 1]);
});

test("offline, a run waits and says so, and then goes on", async ({ session, tabhand, model, site }) => {
  const online = (value) =>
    session.remote.inBackground(
      `({ navigator }) => void Object.defineProperty(navigator, "onLine", { value: ${value}, configurable: true })`,
    );
  let connected = false;
  model.script(act(ADD), ...Array.from({ length: 20 }, () => () => (connected ? say("Done.") : dropped())));
  await online(false);
  const run = await tabhand.startRun(await tabhand.open(shopPage(site)));
  await run.until(({ activity }) => activity?.kind === "offline");
  connected = true;
  await online(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(postsTo(site, "/add")).toHaveLength(1);
});

/** Runs in the background: every write fails as it does on a full disk, until `full` is cleared. */
function fillDisk(scope) {
  const { put } = scope.IDBObjectStore.prototype;
  scope.full = true;
  scope.IDBObjectStore.prototype.put = function (...args) {
    if (!scope.full) return put.apply(this, args);
    this.transaction.abort();
    throw new scope.DOMException("No space is left.", "QuotaExceededError");
  };
}

test("on a full disk nothing more is done, and the run resumes once there is room", async ({
  session,
  tabhand,
  model,
  site,
}) => {
  model.script(act(ADD));
  const run = await tabhand.startRun(await tabhand.open(shopPage(site)), { approveAll: true });
  await model.request(1);
  await session.remote.inBackground(String(fillDisk));
  model.script(act(ORDER), act(ORDER), say("Done."));
  expect(await run.ended()).toMatchObject({ status: "failed", error: expect.stringContaining("disk is full") });
  expect(postsTo(site, "/orders")).toEqual([]);

  await session.remote.inBackground("(scope) => { scope.full = false }");
  await tabhand.send("resume", { runId: run.id });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const { entries } = await run.state();
  await tabhand.killBackground();
  expect((await run.state()).entries).toEqual(entries);
  expect([postsTo(site, "/add").length, postsTo(site, "/orders").length]).toEqual([1, 1]);
});

test("a Stop that a full disk lost still holds after a death", async ({ session, tabhand, model, site }) => {
  const run = await tabhand.startRun(await tabhand.open(shopPage(site)));
  await model.request(0);
  await session.remote.inBackground(String(fillDisk));
  await tabhand.send("stop", { runId: run.id });
  await tabhand.killBackground();
  expect(await run.pending()).toMatchObject({ kind: "pause", reason: "restart" });
  expect(model.requests).toHaveLength(1);
});
