// Stands in for the run: it gives the product's input driver whatever the test sends over a socket.
// No debugger is involved, so the page gets no user activation from it.
import browser from "webextension-polyfill";
import { admitRequestPort } from "../../../background/computer/requests/documents/ports.ts";
import { InputDriver } from "../../../background/input/driver.ts";
import { Page } from "../../../background/page/page.ts";
import { REQUEST_PORT } from "../../../src/protocol/request-port.ts";

// In Firefox a document holds its forms until it is told that no run judges them.
browser.runtime.onConnect.addListener((port) => port.name === REQUEST_PORT && admitRequestPort(port));

let tabId = 0;
let page: Page | undefined;
let driver = new InputDriver();
const { signal } = new AbortController();
let notices = [];
let otherWindow = 0;
let homeTabId = 0;

const commands = {
  async open(url) {
    page?.close();
    const loaded = Promise.withResolvers();
    const onLoad = (event) => !event.frameId && event.url === url && loaded.resolve();
    browser.webNavigation.onCompleted.addListener(onLoad);
    // A tab that starts blank leaves the focus in the address bar.
    if (tabId) await browser.tabs.update(tabId, { url, active: true });
    else tabId = (await browser.tabs.create({ url })).id;
    await loaded.promise;
    browser.webNavigation.onCompleted.removeListener(onLoad);
    [driver, notices] = [new InputDriver(), []];
    page = new Page(tabId, {
      onNotice: (notice) => notices.push(notice),
      onAttached: (frame) =>
        frame.call("beginStep", { attended: false, dialogs: { acceptAll: false } }).catch(() => {}),
    });
    page.attach(signal);
  },
  perform: (action) =>
    driver.perform(action, {
      page,
      signal,
      note: (text) => notices.push({ type: "note", text }),
      beforePress: async () => {},
      beforeKeys: () => page.routeToFocus(),
      redact: (text) => text.replaceAll("hunter2", "{{PASSWORD}}"),
    }),
  async evaluate(source) {
    // biome-ignore lint/security/noGlobalEval: the test's own expression, in its own page
    const func = async (code) => JSON.stringify({ value: await globalThis.eval(code) });
    const [{ result }] = await browser.scripting.executeScript({
      target: { tabId },
      world: "MAIN",
      func,
      args: [source],
    });
    if (!result) throw new Error(`The page could not evaluate ${source}`);
    return JSON.parse(result).value;
  },
  leave: () => page.close(),
  notices: () => notices,
  /** The middle of the box in our picker that shows this text, and all of the picker's text. */
  async picker(text) {
    const [{ result }] = await browser.scripting.executeScript({ target: { tabId }, func: readPicker, args: [text] });
    return result;
  },
  async focus(wanted) {
    if (wanted) {
      tabId = homeTabId;
      return browser.windows.remove(otherWindow);
    }
    const { id, tabs } = await browser.windows.create({ url: "about:blank", focused: __BROWSER__ === "firefox" });
    [otherWindow, homeTabId] = [id, tabId];
    if (__BROWSER__ === "firefox") return;
    // Headless Chromium never takes the focus from its first window, so the page goes to the other one.
    const { url } = await browser.tabs.get(tabId);
    tabId = tabs[0].id;
    await commands.open(url);
  },
};

function readPicker(text) {
  const host = document.querySelector("html > div");
  const root = host && (host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host));
  const boxes = [...(root?.querySelectorAll("div:not(:has(div))") ?? [])];
  const box = boxes.findLast((each) => each.textContent === text)?.getBoundingClientRect();
  const at = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return { at, texts: boxes.map((each) => each.textContent).filter(Boolean) };
}

const socket = new WebSocket(__SOCKET__);
socket.onmessage = async ({ data }) => {
  const { id, name, argument } = JSON.parse(data);
  try {
    socket.send(JSON.stringify({ id, result: await commands[name](argument) }));
  } catch (error) {
    socket.send(JSON.stringify({ id, error: String(error) }));
  }
};
setInterval(() => browser.runtime.getPlatformInfo(), 10_000);
