// The launcher lends the extension nothing: otherwise tests would pass on what fails for users.
import { expect } from "vitest";
import { browserName, test, until, VIEWPORT } from "../support/index.ts";

test("a page has the size asked for, and no user activation", async ({ tabhand, site }) => {
  const tab = await tabhand.open(site.page("Hello"));
  expect(await tab.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(VIEWPORT);
  expect(await tab.evaluate(() => navigator.userActivation.hasBeenActive)).toBe(false);
});

test("the popup blocker is on, and yields to a real click", async ({ tabhand, site }) => {
  const next = site.page("Opened");
  const tab = await tabhand.open(site.page(`<button onclick="window.blocked = !window.open('${next}')">Open</button>`));
  await tab.evaluate(() => document.querySelector("button").click());
  expect(await tab.evaluate("blocked")).toBe(true);
  await tab.click({ name: "Open" });
  await (await tabhand.find(next)).shows("Opened");
});

test("another site's frame runs in a process of its own", async ({ tabhand, site, otherSite }) => {
  // The frame's thread is held until the top page has been heard from.
  let release;
  otherSite.route("/hold", (_, response) => (release = () => response.end()));
  const inner = otherSite.page(`<script>onmessage = () => {
    const request = new XMLHttpRequest(); request.open("GET", "/hold", false); request.send(); document.body.append("Free");
  }</script><body>`);
  const tab = await tabhand.open(site.page(`<iframe src="${inner}"></iframe>`));
  const frame = await tabhand.find(inner);
  await tab.evaluate(() => frames[0].postMessage("", "*"));
  await until(() => release);
  expect(await tab.evaluate(() => new Promise((resolve) => setTimeout(resolve, 0, "alive")))).toBe("alive");
  release();
  await frame.shows("Free");
});

test("a tab behind another is hidden", async ({ tabhand, site }) => {
  const behind = await tabhand.open(site.page("Behind"));
  const front = await tabhand.open(site.page("Front"));
  await behind.until(() => document.hidden);
  expect(await front.evaluate(() => document.hidden)).toBe(false);
});

test("real input is trusted, and has its default actions", async ({ tabhand, site }) => {
  const tab = await tabhand.open(
    site.page(`<input onkeydown="window.trusted = event.isTrusted"><p style="height: 300vh">`),
  );
  await tab.click("input");
  await tab.type("Hi there!");
  await tab.press("Backspace");
  await tab.press("Shift", "ArrowLeft");
  await tab.type("é");
  expect(await tab.evaluate(() => [document.querySelector("input").value, trusted])).toEqual(["Hi theré", true]);
  await tab.scroll({ x: 300, y: 300 }, { x: 0, y: 200 });
  await tab.until(() => scrollY === 200);
});

test("the toolbar popup takes real input", async ({ tabhand }) => {
  const popup = await tabhand.openPopup();
  await popup.evaluate(() => {
    const field = Object.assign(document.createElement("input"), { id: "probe" });
    field.style.cssText = "position: fixed; inset: 0; z-index: 99";
    field.onclick = (event) => (field.dataset.trusted = event.isTrusted);
    document.body.style.cssText = "min-width: 200px; min-height: 100px";
    document.body.append(field);
  });
  await popup.click("#probe");
  await popup.type("Ab c");
  await popup.until(() => document.querySelector("#probe[data-trusted=true]")?.value === "Ab c");
  await tabhand.closePopup();
});

test("an image's pixels can be read", async ({ tabhand, site }) => {
  await tabhand.open(site.page(`<body style="background: #00f"><div style="height: 50px; background: #f00">`));
  const image = await until(() => tabhand.evaluate(() => chrome.tabs.captureVisibleTab({ format: "png" })));
  const colours = [
    [255, 0, 0],
    [0, 0, 255],
  ];
  expect(await tabhand.pixels(image, { x: 9, y: 9 }, { x: 9, y: 99 })).toEqual({ ...VIEWPORT, colours });
});

test("settings outlive the background, an update and a killed browser", async ({ tabhand }) => {
  const instructions = async () => (await tabhand.send("profile", {})).settings.instructions;
  const version = () => tabhand.evaluate(() => chrome.runtime.getManifest().version);
  await tabhand.send("saveSettings", { instructions: browserName });
  await tabhand.evaluate(() =>
    chrome.runtime.connect({ name: "ui" }).onDisconnect.addListener(() => (self.cut = true)),
  );
  await instructions();
  await tabhand.killBackground();
  await until(() => tabhand.evaluate("self.cut"));
  expect(await instructions()).toBe(browserName);

  const old = await version();
  await tabhand.update();
  expect(await version()).not.toBe(old);
  expect(await instructions()).toBe(browserName);

  await tabhand.restart();
  expect(await instructions()).toBe(browserName);
});
