import { expect } from "vitest";
import { inPagePopup, openInPage, overlayParts } from "../support/in-page.ts";
import { act, browserName, click, say, test, until } from "../support/index.ts";

const SHOP = `<button style="width: 200px; height: 100px" onclick="window.ordered = true">Place order</button>`;
const PRIMARY = ".card .primary";

async function waiting({ tabhand, model, site }) {
  const tab = await tabhand.open(site.page(SHOP));
  await tab.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data), true);
  });
  const popup = await openInPage(tabhand, tab);
  model.script(act(click(100, 50)), say("Ordered."));
  const run = await tabhand.startRun(tab);
  const pending = await run.pending();
  await popup.shows(browserName === "chrome" ? "Approve\n" : "Review in toolbar");
  return { tab, popup, run, pending };
}

/** Runs in the page: a veil that lets clicks through, and stays on top. */
function cover() {
  const veil = Object.assign(document.createElement("div"), { popover: "manual", id: "veil" });
  veil.style.cssText = "width: 100vw; height: 100vh; pointer-events: none; background: white";
  const host = document.body.appendChild(document.createElement("div"));
  host.attachShadow({ mode: "open" }).append(veil);
  veil.showPopover();
  window.uncover = () => host.remove();
}

test("a click through a veil approves nothing", async ({ tabhand, model, site }) => {
  const { tab, popup, run, pending } = await waiting({ tabhand, model, site });
  await tab.evaluate(cover);
  await popup.shows("Review in toolbar");
  await popup.click(PRIMARY);
  await (await tabhand.popup()).shows("Approve an order?");
  expect(await run.pending()).toEqual(pending);
  expect(await tab.evaluate(() => window.ordered)).toBeUndefined();

  await tabhand.closePopup();
  await tab.evaluate(() => window.uncover());
  await (browserName === "chrome" ? popup : await tabhand.openPopup()).click({ name: "Approve" });
  await popup.shows("Ordered.");
});

test("a popup that a page removes and fades comes back in full view, or else approves nothing", async ({
  tabhand,
  model,
  site,
}) => {
  const { tab, popup, run, pending } = await waiting({ tabhand, model, site });
  const [before] = await overlayParts(tabhand, tab, "iframe");
  await popup.evaluate(() => (window.old = true));
  await tab.evaluate(() => {
    const host = document.documentElement.lastElementChild;
    const faded = "opacity: 0.01 !important; filter: opacity(0.01) !important; zoom: 0.5 !important";
    document.documentElement.style.cssText = faded;
    host.style.cssText = `display: block !important; visibility: hidden !important; scale: 0.5 !important; ${faded}`;
    host.remove();
  });
  await popup.until(() => !window.old && document.querySelector(".card"));
  expect(await overlayParts(tabhand, tab, "iframe")).toMatchObject([{ x: before.x, y: before.y, width: before.width }]);
  if (browserName === "chrome") {
    const shot = await tabhand.evaluate(() => chrome.tabs.captureVisibleTab({ format: "png" }));
    const [border] = (await tabhand.pixels(shot, { x: before.x - 1, y: 300 })).colours;
    expect(border).toEqual([196, 196, 209]);
  } else {
    await popup.click(PRIMARY);
    await (await tabhand.popup()).shows("Approve an order?");
  }
  expect(await run.pending()).toEqual(pending);
});

test("a page that embeds or opens the popup itself gets a blank one, which the background refuses", async ({
  tabhand,
  model,
  site,
}) => {
  const { tab, run, pending } = await waiting({ tabhand, model, site });
  const address = await tabhand.evaluate(() => chrome.runtime.getURL("popup/in-page.html"));
  const seen = await tab.evaluate(() =>
    JSON.stringify([
      window.heard,
      window.length,
      performance.getEntries().filter(({ name }) => /-extension:/.test(name)),
    ]),
  );
  expect(seen).toBe("[[],0,[]]");
  // Firefox's origin is itself random.
  const known = [
    `${tabhand.origin}/popup/index.html`,
    ...(browserName === "chrome" ? [`${tabhand.origin}/popup/in-page.html`] : []),
  ];
  for (const url of known)
    expect(
      await tab.evaluate(
        (url) =>
          fetch(url).then(
            () => "found",
            () => "refused",
          ),
        url,
      ),
    ).toBe("refused");
  await tab.evaluate((address) => {
    const frame = Object.assign(document.createElement("iframe"), { src: `${address}?copy` });
    frame.onload = () => frame.contentWindow.postMessage({ token: "guess" }, "*", [new MessageChannel().port2]);
    document.body.append(frame);
  }, address);

  const answer = { runId: run.id, answer: { id: pending.id, approve: true } };
  const tryAll = (answer) =>
    Promise.all(
      [undefined, { token: "guess", visible: true }, { token: "", visible: true }].flatMap((pass) =>
        ["answer", "profile", "runs", "inPage"].map((name) =>
          chrome.runtime.sendMessage({ name, params: answer, pass }),
        ),
      ),
    );
  for (const copy of [await tabhand.find("in-page.html?copy"), await tabhand.open("popup/in-page.html?alone")]) {
    await copy.until(() => document.readyState === "complete");
    for (const reply of await copy.evaluate(tryAll, answer)) expect(Object.keys(reply)).toEqual(["error"]);
    expect(await copy.text()).toBe("");
  }
  expect(await run.pending()).toEqual(pending);
});

test("with its token the popup gets no key, setting, history or lasting grant", async ({ tabhand, site }) => {
  await tabhand.send("setSiteRule", { site: "example.com", rule: "allow" });
  const tab = await tabhand.open(site.page(SHOP));
  await openInPage(tabhand, tab);
  const token = await tabhand.evaluate(async () => (await chrome.storage.session.get()).popups.at(-1).token);
  const popup = await inPagePopup(tabhand, tab);
  const ask = (name, params = {}) =>
    popup.evaluate((message) => chrome.runtime.sendMessage(message), { name, params, pass: { token, visible: true } });
  expect((await ask("profile")).result).toMatchObject({ keys: [], secrets: [], servers: [] });
  expect(JSON.stringify(await ask("profile"))).not.toMatch(/example\.com|127\.0\.0\.1/);
  for (const reply of [
    await ask("runs"),
    await ask("saveSettings", { ask: "every" }),
    await ask("setKey", { provider: "openai", key: "" }),
    await ask("setSiteRule", { site: site.origin, rule: "trust" }),
  ]) {
    expect(reply.error).toContain("can’t be done from inside a page");
  }
});

test("the popup outlasts the background, keeps its text across pages, and holds the agent while the user types", async ({
  tabhand,
  model,
  site,
}) => {
  site.page(`<input autofocus>`, "/next");
  const tab = await tabhand.open(site.page(`<a href="/next" style="display: block; height: 100px">Next</a>`));
  const popup = await openInPage(tabhand, tab);
  await tabhand.killBackground();
  const run = await tabhand.startRun(tab);
  await popup.shows("Waiting for the model");
  await popup.click(".composer textarea");
  const typing = Date.now();
  await popup.type("Blue");
  await until(async () => JSON.stringify(await tabhand.evaluate(() => chrome.storage.session.get())).includes("Blue"));
  model.script(act(click(50, 50)));
  await model.request(1);
  expect((await run.state()).entries.find(({ type }) => type === "acting").at - typing).toBeGreaterThan(4900);
  await tab.until(() => location.pathname === "/next");
  await popup.until(() => document.querySelector("textarea").value === "Blue");
  expect(await tab.evaluate(() => document.activeElement.localName)).toBe("input");
});

test("the popup's buttons leave the focus in the page, and Escape gives it back", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page("<input>"));
  await tab.click("input");
  const popup = await openInPage(tabhand, tab);
  await popup.until(() => document.hasFocus());
  await popup.press("Escape");
  await tab.until(() => document.activeElement.matches("input"));
  await tab.evaluate(() => addEventListener("blur", () => (window.blurred = true), true));
  await tabhand.startRun(tab);
  await model.request(0);
  await popup.until(() => document.querySelector(".shot img") && innerHeight === 540);
  await popup.click({ name: "Stop" });
  await popup.shows("New task");
  expect(await tab.evaluate(() => [window.blurred ?? false, document.activeElement.localName])).toEqual([
    false,
    "input",
  ]);
});

test("an instruction that is typed while a click is held drops that click", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(SHOP.replace("Place order", "Add lamp")));
  const popup = await openInPage(tabhand, tab);
  const run = await tabhand.startRun(tab);
  await model.request(0);
  await popup.click(".composer textarea");
  await popup.type("No lamp");
  await until(async () => Object.values(await tabhand.send("drafts", {})).includes("No lamp"));
  model.script(act(click(100, 50)), say("Left it."));
  await run.until(({ open }) => open.length);
  await popup.press("Enter");

  expect(await run.ended()).toMatchObject({ text: "Left it." });
  expect(await tab.evaluate(() => window.ordered)).toBeUndefined();
  expect(model.requests[1].news).toContain("No lamp");
});
