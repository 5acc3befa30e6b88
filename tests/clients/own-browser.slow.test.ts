// The official client, through a real native host, in a browser that the command did not start.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { attach } from "../../cli/attach/attach.ts";
import { NATIVE_HOST } from "../../src/protocol/client-link.ts";
import { Command } from "../support/command.ts";
import { act, test as base, browserName, click, say, TEST_KEY, until } from "../support/index.ts";
import { McpClient } from "../support/mcp-client.ts";
import { csvOf, members, Register } from "../support/members.ts";
import { Session } from "../support/session.ts";

// The browser and the command must both find the host here, and never in the developer's own home folder.
const home = mkdtempSync(join(tmpdir(), "th-"));
Object.assign(process.env, { HOME: home, XDG_CONFIG_HOME: "", XDG_DATA_HOME: "" });
afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));

const test = base.extend({
  session: [
    async ({}, use) => {
      const session = new Session();
      // No test can press the browser's own prompt for an optional permission.
      session.changeManifest((manifest) => manifest.permissions.push(...manifest.optional_permissions));
      execFileSync(process.execPath, ["dist/cli/tabhand.js", "connect", "--profile", session.profile]);
      await session.start();
      await use(session);
      await session.close();
    },
    { scope: "file" },
  ],
});

const clientsOf = async (tabhand) => (await tabhand.send("profile", {})).clients;
const isListening = (tabhand) => until(async () => (await clientsOf(tabhand)).link.status === "on");

async function startAgent(name, folder, ...args) {
  const agent = await McpClient.start(name, args, folder);
  onTestFinished(() => agent.close());
  return agent;
}

async function allow(tabhand, name, site?) {
  await tabhand.send("setNativeLink", { on: true });
  await isListening(tabhand);
  await tabhand.send("decideClient", { name, allowed: true });
  if (site) await tabhand.send("setSiteRule", { site: site.origin, rule: "allow" });
}

async function waitingRun(tabhand, name) {
  const isWaiting = ({ client, status }) => client === name && status === "waiting";
  return tabhand.run((await until(async () => (await tabhand.send("runs", {})).find(isWaiting))).id);
}

test("it is off until the user turns it on, and a new client waits for their word", async ({
  tabhand,
  site,
  folder,
}) => {
  const register = new Register(site);
  const agent = await startAgent("Desk agent", folder, "--yes");
  expect(await agent.call("outline")).toMatchObject({
    isError: true,
    text: expect.stringContaining("turn the connection on"),
  });

  const settings = await tabhand.open("popup/tab.html#agents");
  await settings.click("input[type=checkbox]");
  await settings.shows("It works.");
  expect(statSync(join(home, ".tabhand", "open")).mode & 0o777).toBe(0o700);
  await settings.evaluate(() => location.assign("#runs"));
  const opening = agent.call("navigate", { url: register.url });
  const page = await tabhand.find("#agents");
  await page.shows("calls itself Desk agent");
  await page.click({ name: "Allow" });

  const run = await waitingRun(tabhand, "Desk agent");
  expect([(await run.pending()).proposal.newSites, site.requests]).toEqual([[site.origin], []]);
  await run.answer(true);
  await opening;

  const patience = new AbortController();
  agent.submit({ "Full name": "Ada" }, "Submit", patience.signal).catch(() => {});
  await run.pending();
  agent.progress.length = 0;
  await until(() => agent.progress.some((text) => text.includes("approve this")));
  patience.abort();
  await run.until(({ pending, entries }) => !pending && entries.some(({ type }) => type === "abandoned"));
  const sending = agent.submit({}, "Submit");
  await run.pending();
  expect(register.received).toEqual([]);
  await page.evaluate((id) => location.assign(`#runs/${id}`), run.id);
  await page.shows("Started by Desk agent");
  await page.click({ name: "Approve" });
  expect(await sending).toMatchObject({ isError: false, text: expect.stringContaining("The member was added.") });
  expect(register.received).toMatchObject([{ name: "Ada" }]);

  await page.evaluate(() => location.assign("#agents"));
  await page.click({ name: "Remove Desk agent" });
  await run.ended();
  const refused = agent.call("outline");
  await until(async () => (await clientsOf(tabhand)).asking.length);
  await tabhand.send("decideClient", { name: "Desk agent", allowed: false });
  expect(await refused).toMatchObject({ isError: true, text: expect.stringContaining("has not allowed") });
});

test("a client can't approve, grant a site, or read a key, a secret, the history or another tab", async ({
  tabhand,
  model,
  otherModel,
  site,
  otherSite,
}) => {
  await allow(tabhand, "Script", site);
  await tabhand.send("setSecret", { site: site.origin, name: "PASSWORD", value: "tulip-key-77" });
  const usersTab = await tabhand.open(site.page("<title>Private diary</title>Private diary"));
  model.script(say("An earlier answer."));
  const earlier = await tabhand.startRun(usersTab);
  await earlier.ended();

  const launched = { tabId: usersTab.id, approveAll: true, attended: false };
  const link = await attach(undefined, { name: "Script", launched });
  onTestFinished(() => link.close());
  const browse = (name, args = {}) => link.send("browse", { name, args, usedReferences: 0 });
  const url = site.page(`<p>Your password is tulip-key-77, and your key ${TEST_KEY}.</p>`);
  const heard = [
    await browse("navigate", { url }),
    await browse("list_tabs"),
    await browse("switch_tab", { tab: usersTab.id }),
  ];
  expect(heard[0].text).toContain("Your password is {{PASSWORD}}");
  expect(JSON.stringify([heard, await link.send("profile", {})])).not.toMatch(new RegExp(`tulip|diary|${TEST_KEY}`));

  browse("navigate", { url: otherSite.page("Elsewhere") }).catch(() => {});
  const run = await waitingRun(tabhand, "Script");
  const answer = { id: (await run.pending()).id, approve: true };
  for (const [name, params] of Object.entries({
    answer: { runId: run.id, answer },
    resume: { runId: run.id, options: { approveAll: true } },
    setSiteRule: { site: otherSite.origin, rule: "trust" },
    handOverTab: { clientId: (await run.state()).config.client.id, tabId: usersTab.id },
    runs: {},
    log: { runId: earlier.id, from: 0 },
  })) {
    await expect(link.send(name, params), name).rejects.toThrow("may not do that");
  }
  expect(otherSite.requests).toEqual([]);
  await run.answer(false);

  // A task of its own gets neither the user's tab, nor its start page's site, nor the user's key for another server.
  await tabhand.send("setSessionCredentials", { keys: { openai: TEST_KEY }, secrets: [] });
  const options = { approveAll: true, baseUrl: otherModel.baseUrl };
  const task = tabhand.run(
    await link.send("start", { task: "Read", tabId: usersTab.id, url: otherSite.page("A"), options }),
  );
  expect(await task.answer(true)).toMatchObject({ kind: "site", site: otherSite.origin });
  expect(await task.ended()).toMatchObject({ status: "failed" });
  expect([otherModel.requests, await usersTab.text()]).toEqual([[], "Private diary"]);
});

test("no web page can reach the host, which listens on no port", async ({ tabhand, site }) => {
  await allow(tabhand, "Script");
  const tab = await tabhand.open(site.page("A page"));
  expect(await tab.evaluate(() => [globalThis.chrome?.runtime, globalThis.browser].map(Boolean))).toEqual([
    false,
    false,
  ]);
  // A page that has taken over a content script gets no further.
  const result = await tabhand.evaluate(
    async ([tabId, host]) => {
      const func = (host) => {
        const closing = (port) => port && new Promise((resolve) => port.onDisconnect.addListener(() => resolve(true)));
        // Chromium gives a content script no way to ask for the host, and Firefox refuses it.
        const ports = [chrome.runtime.connect({ name: "clients" }), chrome.runtime.connectNative?.(host)];
        return Promise.all(ports.map((port) => closing(port) ?? true));
      };
      return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [host] }))[0].result;
    },
    [tab.id, NATIVE_HOST],
  );
  expect(result).toEqual([true, true]);
  const sockets = readdirSync(join(home, ".tabhand", "open")).map((name) =>
    statSync(join(home, ".tabhand", "open", name)),
  );
  expect(sockets.map((each) => each.isSocket())).toEqual([true]);
});

test("two clients work side by side, one in a tab that the user hands over, and one that dies sends nothing", async ({
  tabhand,
  site,
  otherSite,
  folder,
}) => {
  const [first, second] = [new Register(site), new Register(otherSite)];
  await allow(tabhand, "One", site);
  await allow(tabhand, "Two");
  const [one, two] = await Promise.all([startAgent("One", folder), startAgent("Two", folder)]);
  await until(async () => (await clientsOf(tabhand)).connected.length === 2);
  const tab = await tabhand.open(second.url);
  const popup = await tabhand.open(`popup/index.html?tab=${tab.id}`);
  const place = (await clientsOf(tabhand)).connected.findIndex(({ name }) => name === "Two") + 1;
  await popup.click(`.clients-bar li:nth-child(${place}) button`);
  await popup.shows("Started by Two");
  await Promise.all([one.call("navigate", { url: first.url }), two.call("outline")]);
  expect(two.heard).toContain("handed you");

  const sending = [one.submit({ "Full name": "Ada" }, "Submit"), two.submit({ "Full name": "Bob" }, "Submit")];
  sending[0].catch(() => {});
  const runs = [await waitingRun(tabhand, "One"), await waitingRun(tabhand, "Two")];
  process.kill(one.pid, "SIGKILL");
  expect(await runs[0].until(({ ending }) => ending)).toMatchObject({ error: "The agent or script has disconnected." });
  await runs[1].answer(true);
  await sending[1];
  expect([first.received, second.received]).toMatchObject([[], [{ name: "Bob" }]]);
});

test.for(["background", "browser"])(
  "when the %s stops, the call says so, nothing is sent, and the next call works",
  async (what, { tabhand, site, folder }) => {
    const register = new Register(site);
    await allow(tabhand, "Agent", site);
    const agent = await startAgent("Agent", folder);
    await agent.call("navigate", { url: register.url });
    const old = agent.ref("Submit");
    const sending = agent.submit({ "Full name": "Ada" }, "Submit");
    const run = await waitingRun(tabhand, "Agent");
    await (what === "browser" ? tabhand.restart() : tabhand.killBackground());
    expect(await sending).toMatchObject({
      isError: true,
      text: expect.stringContaining("connection to the browser was lost"),
    });
    expect(await run.until(({ ending }) => ending)).toMatchObject({ status: "failed" });
    await isListening(tabhand);
    expect(await agent.call("navigate", { url: register.url })).toMatchObject({ isError: false });
    expect([agent.ref("Submit") === old, register.received]).toEqual([false, []]);
  },
);

test("with --attach-browser, a task and a batch ask in the extension, whatever --yes says", async ({
  tabhand,
  model,
  site,
  folder,
}) => {
  const [register, rows] = [new Register(site), members(2)];
  const name = "The tabhand command";
  await allow(tabhand, name);
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const start = (...args) => {
    const command = new Command([...args, "--attach-browser", "--browser", browserName, "--yes", "--json"], {
      OPENAI_API_KEY: TEST_KEY,
    });
    onTestFinished(() => void command.child.kill());
    return command;
  };
  model.script(act(click(5, 5)), say("Seen."));
  const task = start("run", "Look", "--url", register.url);
  await task.prints("approve this in Tabhand");
  await (await waitingRun(tabhand, name)).answer(true, { always: true });
  expect(await task.event("result")).toMatchObject({ status: "completed", text: "Seen." });

  const [routine, sheet, out] = ["routine.json", "rows.csv", "out.json"].map((file) => join(folder, file));
  writeFileSync(routine, JSON.stringify(register.routine()));
  writeFileSync(sheet, csvOf(rows));
  const batch = start("replay", routine, "--rows", sheet, "--out", out);
  const { id: runId } = await waitingRun(tabhand, name);
  expect(register.received).toEqual([]);
  await tabhand.send("answer", { runId, answer: { id: (await tabhand.run(runId).pending()).id, approve: true } });
  expect(await once(batch.child, "close")).toEqual([0, null]);
  expect(register.received).toEqual(rows);
  expect(JSON.parse(readFileSync(out, "utf8"))).toHaveLength(2);
  expect(await tabhand.send("batches", {})).toMatchObject([{ file: "rows.csv", counts: { done: 2 } }]);
});
