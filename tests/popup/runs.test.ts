import { expect } from "vitest";
import {
  act,
  browserName,
  callTool,
  click,
  eventsOf,
  httpError,
  passesKeyTest,
  say,
  stream,
  test,
} from "../support/index.ts";
import { chooseFile } from "./files.ts";

const BUTTON = `<button style="width: 200px; height: 100px" onclick="this.textContent = 'Shown'">Show more</button>`;

test("a tested key, a task, its steps, its answer and a follow-up all go through the toolbar popup", async ({
  tabhand,
  model,
  site,
}) => {
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const tab = await tabhand.open(site.page(BUTTON));
  model.script(httpError(401, { code: "invalid_api_key" }), ...passesKeyTest());
  model.script(act(click(50, 50)), say("It is **shown**."), say("One button."));
  const first = await tabhand.openPopup();
  await first.shows(new URL(model.baseUrl).host);
  await first.click("[name=key]");
  await first.type("no");
  await first.click({ name: "Save and continue" });
  await first.shows("refused the key");
  await tabhand.closePopup();
  const popup = await tabhand.openPopup();
  await popup.shows("refused the key");
  await popup.click({ name: "Change the connection" });
  await popup.click("[name=key]");
  await popup.type("sk-typed");
  await popup.press("Enter");
  await popup.shows("The connection works");
  await popup.click(".examples button");
  await popup.press("Enter");

  await popup.shows("It is shown.");
  expect(await tab.text()).toContain("Shown");
  expect(model.requests[3].headers.authorization).toBe("Bearer sk-typed");
  expect(await popup.text()).toMatch(/Summarise this page[\s\S]*Clicked “Show more”[\s\S]*2\.2K tokens\s+\$0\.003/);
  await popup.until(() => document.querySelectorAll(".thumbnail img")[1]?.naturalWidth);

  await popup.click("textarea");
  await popup.type("how many");
  await popup.click({ name: "Send" });
  await popup.shows("One button.");
  expect(model.requests[5].news).toContain("how many");
});

test("closed and opened again, it shows the same run, even after the background has died", async ({
  tabhand,
  model,
  site,
}) => {
  const tab = await tabhand.open(site.page(BUTTON));
  model.script(act(click(50, 50)), callTool("ask_user", { question: "Which colour?" }));
  const run = await tabhand.startRun(tab, {}, "Pick a colour");
  await run.pending();
  const first = await tabhand.openPopup();
  await first.shows("The model needs your help");
  const before = await first.text();
  await tabhand.closePopup();
  await tabhand.killBackground();

  const second = await tabhand.openPopup();
  await second.shows("The model needs your help");
  expect(await second.text()).toBe(before);
  // It outlives the background while it is open, too.
  await tabhand.killBackground();
  model.script(say("Green it is."));
  await second.click("textarea");
  await second.type("green");
  await second.click({ name: "Continue" });
  await second.shows("Green it is.");
  expect(model.requests[2].news).toContain("green");
});

test("a new task's draft outlasts the popup, and the old run returns only if it goes on", async ({
  tabhand,
  model,
  site,
}) => {
  model.script(say("Finished."));
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTON)));
  await run.ended();
  const first = await tabhand.openPopup();
  await first.click({ name: "New task" });
  await first.click(".tall textarea");
  await first.type("half");
  await first.until(() => document.querySelector("textarea").value === "half");
  await tabhand.closePopup();

  const second = await tabhand.openPopup();
  await second.shows("What should Tabhand do?");
  expect(await second.evaluate(() => document.querySelector("textarea").value)).toBe("half");
  await tabhand.send("say", { runId: run.id, text: "And then?" });
  await second.shows("And then?");
});

test("a run streams its words, and is paused, resumed and stopped", async ({ tabhand, model, site }) => {
  model.script(stream(eventsOf([say("Let me look first.", "commentary")]).slice(0, -2), false));
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTON)));
  const popup = await tabhand.openPopup();
  await popup.shows("Let me look first.");
  await popup.click({ name: "Pause" });
  expect(await run.pending()).toMatchObject({ kind: "pause", reason: "user" });
  await popup.click({ name: "Resume" });
  await model.request(1);
  await popup.click({ name: "Stop" });
  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  await popup.shows("The task was stopped.");
});

test("a cap is extended, a failure is resumed, and a model with no price has an unknown cost", async ({
  tabhand,
  model,
  site,
}) => {
  model.script(act(click(50, 50)), httpError(401, { code: "invalid_api_key" }), say("Recovered."));
  const options = { model: "unpriced", limits: { dollars: null, steps: 1, minutes: null } };
  await tabhand.startRun(await tabhand.open(site.page(BUTTON)), options);
  const popup = await tabhand.openPopup();
  await popup.shows("The step cap is reached");
  expect(await popup.text()).toMatch(/1\.1K tokens\s+Cost unknown/);
  await popup.click({ name: "Continue" });
  await popup.shows("refused the key");
  await popup.click({ name: "Resume" });
  await popup.shows("Recovered.");
});

test("a run that a restart interrupted is resumed from the popup", async ({ tabhand, model, site }) => {
  const url = site.page(BUTTON);
  await tabhand.startRun(await tabhand.open(url));
  await model.request(0);
  await tabhand.restart("quit");
  model.script(say("Back again."));
  const popup = await tabhand.openPopup();
  await popup.shows("The task was interrupted");
  await popup.click({ name: "Resume" });
  expect((await model.request(1)).text).toContain(url);
});

test("an answer can load nothing and run nothing, and its links say where they lead", async ({
  tabhand,
  model,
  site,
}) => {
  const leak = `${site.origin}/leak`;
  model.script(
    say(
      [
        `# Title\n\n![picture](${leak}) <img src="${leak}">`,
        `<style>@import "${leak}"</style>`,
        `<iframe src="${leak}"></iframe> <button>Approve</button>`,
        `[script](javascript:alert(1)) [settings](/popup/tab.html) [bank.example](${site.origin}/real)`,
      ].join("\n\n"),
    ),
  );
  await tabhand.startRun(await tabhand.open(site.page(BUTTON)));
  const popup = await tabhand.openPopup();
  await popup.until(() => document.querySelector(".markdown")?.textContent.includes("bank.example"));
  const drawn = await popup.evaluate(() => ({
    tags: [...new Set([...document.querySelectorAll(".markdown *")].map(({ localName }) => localName))].sort(),
    links: [...document.querySelectorAll(".markdown a")].map(({ text, dataset }) => [text, dataset.host]),
  }));
  expect(drawn).toEqual({ tags: ["a", "h3", "p"], links: [["bank.example", new URL(site.origin).host]] });
  expect(site.requests.map(({ path }) => path)).not.toContain("/leak");
});

test("what was sent is, for each turn, the request that the provider got", async ({ tabhand, model, site }) => {
  model.script(act(click(50, 50)), say("Finished."));
  await tabhand.startRun(await tabhand.open(site.page(BUTTON)));
  const popup = await tabhand.openPopup();
  await popup.shows("Finished.");
  const shown = () =>
    popup.until(() =>
      JSON.parse(
        [...document.querySelector(".request pre").childNodes].map((node) => node.data ?? `"${node.src}"`).join(""),
      ),
    );
  await popup.click({ name: "What was sent" });
  expect(await shown()).toEqual(model.requests[1].body);
  await popup.click({ name: "Previous request" });
  await popup.shows("Request 1 of 2");
  expect(await shown()).toEqual(model.requests[0].body);
});

test("the full tab starts a task in its own window, lists it and deletes it", async ({ tabhand, model }) => {
  model.script(say("Nothing to do."));
  const page = await tabhand.open("popup/tab.html#new");
  await page.click("textarea");
  await page.type("idle");
  await page.click({ name: "Start" });
  await page.shows("Nothing to do.");
  const [{ place }] = await tabhand.send("runs", {});
  const windowOf = (id) => tabhand.evaluate(async (id) => (await chrome.tabs.get(id)).windowId, id);
  expect(await windowOf(place.tabs[0].id)).not.toBe(await windowOf(page.id));
  await tabhand.evaluate((id) => chrome.tabs.remove(id), place.tabs[0].id);

  await page.click({ name: "Past runs" });
  await page.click({ name: "Delete the run “idle”" });
  await page.click({ name: "Delete for good" });
  await page.shows("No runs yet");
  expect(await tabhand.send("runs", {})).toEqual([]);
});

test("a run whose tab is behind another goes on, in Chrome once it has its own window", async ({
  tabhand,
  model,
  site,
}) => {
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTON)));
  await model.request(0);
  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  model.script(act(click(50, 50)), say("Seen."));
  if (browserName === "chrome") await page.click({ name: "Move to its own window" });
  await page.shows("Seen.");
});

test("a file that is picked for an instruction outlasts a pause", async ({ tabhand, model, site }) => {
  const run = await tabhand.startRun(await tabhand.open(site.page(BUTTON)));
  await model.request(0);
  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await chooseFile(page, "{}");
  await page.shows("tabhand.json");
  await tabhand.send("pause", { runId: run.id });
  await page.shows("Resume");
  await run.answer(false);
  await page.click("textarea");
  await page.type("take this");
  await page.press("Enter");
  expect(await run.until(({ attachments }) => attachments[0])).toMatchObject({ name: "tabhand.json" });
});
