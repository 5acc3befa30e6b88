import { expect } from "vitest";
import { inPagePopup, overlayParts } from "../support/in-page.ts";
import { act, browserName, callTool, click, say, test, until } from "../support/index.ts";

const SHOP = `<button style="width: 200px; height: 100px" onclick="document.title = 'Ordered'">Place order</button>`;

async function start(view) {
  await view.click("textarea");
  await view.type("Go");
  await view.press("Enter");
}

async function finish(view, tab) {
  await view.click({ name: "Approve" });
  await view.shows("All done.");
  expect(await tab.evaluate(() => document.title)).toBe("Ordered");
}

const windowOf = (tabhand, { id }) => tabhand.evaluate(async (id) => (await chrome.tabs.get(id)).windowId, id);

test("the shortcut opens and closes the in-page popup, and the context menu brings the selected text", async ({
  tabhand,
  session,
  site,
}) => {
  const address = site.page(`<p style="font-size: 40px">Blue teapot</p>`);
  const tab = await tabhand.open(address);
  await session.remote.shortcut("in-page");
  await (await inPagePopup(tabhand, tab)).until(
    () => document.hasFocus() && document.activeElement.matches("textarea"),
  );
  await session.remote.shortcut("in-page");
  await until(async () => !(await overlayParts(tabhand, tab, "iframe")).length, "the popup to close");

  await tab.evaluate(() => getSelection().selectAllChildren(document.querySelector("p")));
  await session.remote.menuItem(address, "Blue teapot", { x: 40, y: 60 });
  const popup = await inPagePopup(tabhand, tab);
  expect(await popup.until(() => document.querySelector("textarea").value)).toContain("“Blue teapot”");
});

test("from the toolbar popup, a task goes on while the user works in another tab", async ({ tabhand, model, site }) => {
  const [tab, own] = [await tabhand.open(site.page(SHOP)), browserName === "chrome"];
  const home = await windowOf(tabhand, tab);
  const popup = await tabhand.openPopup();
  if (own) await popup.click({ name: "Run in its own window" });
  // The popup may close before Enter is up.
  await start(popup).catch(() => {});
  await model.request(0);
  await until(async () => ((await windowOf(tabhand, tab)) !== home) === own, "the run's window");
  await tabhand.evaluate(async (windowId) => {
    localStorage.clear();
    await chrome.tabs.create({ windowId, url: "about:blank" });
    await chrome.windows.update(windowId, { focused: true });
  }, home);
  await tab.until((own) => document.hidden !== own, own);

  model.script(act(click(100, 50)), say("All done."));
  const run = tabhand.run((await tabhand.send("runs", {}))[0].id);
  await run.answer(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(await tab.evaluate(() => [document.title, document.hidden])).toEqual(["Ordered", !own]);
});

test("a whole task from the full tab, in a window of its own", async ({ tabhand, model, site }) => {
  const url = site.page(SHOP, "/shop");
  await tabhand.send("setSiteRule", { site: url, rule: "allow" });
  model.script(callTool("navigate", { url }), act(click(100, 50)), say("All done."));
  const full = await tabhand.open("popup/tab.html#new");
  await start(full);
  await finish(full, await tabhand.find("/shop"));
  const [{ place }] = await tabhand.send("runs", {});
  expect(await windowOf(tabhand, place.tabs[0])).not.toBe(await windowOf(tabhand, full));
});

test("a whole task from the side panel, which follows the tab in front", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  await tabhand.open(otherSite.page("Elsewhere"));
  await (await tabhand.openPopup()).click({ name: "Show beside the page" });
  const panel = await tabhand.sidePanel();
  await panel.shows(new URL(otherSite.origin).host);
  const tab = await tabhand.open(site.page(SHOP));
  await panel.shows(new URL(site.origin).host);
  model.script(act(click(100, 50)), say("All done."));
  await start(panel);
  await finish(panel, tab);
});
