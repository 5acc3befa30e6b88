import { expect } from "vitest";
import { openInPage } from "../support/in-page.ts";
import { act, click, say, test } from "../support/index.ts";
import { Register } from "../support/members.ts";

const ORDER = `<form method="post"><button style="width: 200px; height: 100px">Place order</button></form>`;
const holds = (view, selector, text) =>
  view.until((where, wanted) => document.querySelector(where)?.value === wanted, selector, text);

test("the first-run form outlasts the popup, and its key is kept off the disk", async ({ tabhand }) => {
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const first = await tabhand.openPopup();
  await first.click("[name=key]");
  await first.type("sk-half");
  await first.click("[name=model]");
  await first.evaluate(() => document.activeElement.select());
  await first.type("mine");
  await holds(first, "[name=model]", "mine");
  await tabhand.closePopup();

  const second = await tabhand.openPopup();
  await holds(second, "[name=key]", "sk-half");
  await holds(second, "[name=model]", "mine");
  const onDisk = await second.evaluate(async () => JSON.stringify([localStorage, await chrome.storage.local.get()]));
  expect(onDisk).not.toContain("sk-half");
  await second.click({ name: "Save and continue" });
  await second.shows("What should Tabhand do?");
  expect((await tabhand.send("profile", {})).settings.connections.openai.model).toBe("mine");
  await expect.poll(async () => JSON.stringify(await tabhand.send("drafts", {}))).not.toMatch(/sk-half|mine/);
});

test("a card's text follows its run from surface to surface, and reaches no other run", async ({
  tabhand,
  model,
  site,
}) => {
  model.script(say("Finished."), act(click(50, 50)), say("Understood."));
  const other = await tabhand.startRun(await tabhand.open(site.page("Nothing")));
  await other.ended();
  const tab = await tabhand.open(site.page(ORDER));
  const run = await tabhand.startRun(tab);
  await run.pending();
  const toolbar = await tabhand.openPopup();
  await toolbar.click({ name: "Change…" });
  await toolbar.click("textarea");
  await toolbar.type("the blue");
  await holds(toolbar, "textarea", "the blue");
  await tabhand.closePopup();

  await tab.click({ x: 50, y: 300 });
  const inPage = await openInPage(tabhand, tab);
  await holds(inPage, "textarea", "the blue");
  await inPage.click("textarea");
  await inPage.press("End");
  await inPage.type(" one");
  await holds(inPage, "textarea", "the blue one");

  const elsewhere = await tabhand.open(`popup/tab.html#runs/${other.id}`);
  await elsewhere.shows("Finished.");
  await holds(elsewhere, "textarea", "");
  const full = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await holds(full, "textarea", "the blue one");
  await full.click("textarea");
  await full.press("Enter");
  await expect
    .poll(async () => JSON.stringify(await tabhand.send("log", { runId: run.id, from: 0 })))
    .toContain("the blue one");
  await expect.poll(() => tabhand.send("drafts", {})).toEqual({});
});

test("a routine's unsaved edits outlast the page", async ({ tabhand, site }) => {
  const routine = new Register(site).routine();
  await tabhand.send("putRoutine", { routine });
  const first = await tabhand.open(`popup/tab.html#routines/${routine.id}`);
  await first.click({ name: "Edit" });
  await first.click("form input");
  await first.evaluate(() => document.activeElement.select());
  await first.type("New");
  await holds(first, "form input", "New");
  await first.evaluate(() => void location.assign("#secrets"));

  const second = await tabhand.open(`popup/tab.html#routines/${routine.id}`);
  await holds(second, "form input", "New");
  await second.shows("Not saved yet");
  await second.click({ name: "Save" });
  await second.shows("Run it");
  expect((await tabhand.send("routines", {})).find(({ id }) => id === routine.id).name).toBe("New");
  await tabhand.send("removeRoutine", { id: routine.id });
});
