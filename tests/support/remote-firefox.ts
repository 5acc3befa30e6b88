import { sourceOf } from "../../cli/launcher/extension-page.ts";
import { GECKO_ID } from "../../cli/launcher/firefox.ts";
import type { Browser } from "../../cli/launcher/launch.ts";
import { chooseFromMenu, playInPopup, pressShortcut } from "./firefox-popup.ts";
import type { Device, DeviceEvent, Remote } from "./remote.ts";
import { until } from "./until.ts";

interface Context {
  context: string;
  url: string;
  children: Context[] | null;
}

// WebDriver's code points for the keys that type nothing.
const KEYS: Record<string, string> = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Escape: "\uE00C",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
  Meta: "\uE03D",
};

// What about:memory adds up as the explicit allocations of the process that extensions run in.
const EXTENSION_MEMORY = `new Promise((resolve) => {
  let bytes = 0;
  const add = (process, path, _kind, _units, amount) => {
    if (process.startsWith("extension") && path.startsWith("explicit/")) bytes += amount;
  };
  Cc["@mozilla.org/memory-reporter-manager;1"]
    .getService(Ci.nsIMemoryReporterManager)
    .getReportsExtended(add, null, () => resolve(String(bytes)), null, false, true, "");
})`;

export function firefoxRemote(browser: Browser): Remote {
  const { driver } = browser;

  async function contexts(params = {}): Promise<Context[]> {
    const flatten = (each: Context): Context[] => [each, ...(each.children ?? []).flatMap(flatten)];
    const tree = await driver.connection.send<{ contexts: Context[] }>("browsingContext.getTree", params);
    return tree.contexts.flatMap(flatten);
  }

  /** The browser's own interface, in its first window. */
  async function browserWindow(): Promise<string> {
    const all = await contexts({ "moz:scope": "chrome" });
    return all.find(({ url }) => url.endsWith("/browser.xhtml"))?.context as string;
  }

  function device(context: string): Device {
    return async (events) => {
      for (const event of events) {
        await driver.connection.send("input.performActions", { context, actions: [sourceFor(event)] });
      }
    };
  }

  return {
    device,
    find: async (address) => (await contexts()).find(({ url }) => url.includes(address))?.context,
    async popupDevice(page) {
      // The popup is in no tree of contexts, so it takes its input by way of the window that holds it.
      const context = await browserWindow();
      return (events) => driver.evaluate(context, sourceOf(playInPopup, [events, page]));
    },
    async shortcut(name) {
      const keys = await browser.bridge.page.evaluate(
        `chrome.commands.getAll().then((all) => all.find(({ name }) => name === "${name}").shortcut)`,
      );
      return driver.evaluate(await browserWindow(), sourceOf(pressShortcut, [String(keys).split("+")]));
    },
    async menuItem(address, text, at, id) {
      const context = (await contexts()).find(({ url }) => url === address)?.context;
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 2 }));
      const actions = [{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...at }, ...press] }];
      await driver.connection.send("input.performActions", { context, actions });
      const window = await browserWindow();
      return until(
        () => driver.evaluate(window, sourceOf(chooseFromMenu, [id ? text : `Tabhand about “${text}”`])),
        "the menu",
      );
    },
    inBackground: (source) => browser.bridge.page.evaluate(`chrome.runtime.getBackgroundPage().then(${source})`),
    backgroundMemory: async () => Number(await driver.evaluate(await browserWindow(), EXTENSION_MEMORY)),
    async extensionProcess() {
      const script = `WebExtensionPolicy.getByID("${GECKO_ID}").extension.parentMessageManager.osPid`;
      return Number(await driver.evaluate(await browserWindow(), script));
    },
    async killBackground() {
      const options = "{ ignoreDevToolsAttached: true, disableResetIdleForTest: true }";
      const script = `WebExtensionPolicy.getByID("${GECKO_ID}").extension.terminateBackground(${options})`;
      await driver.evaluate(await browserWindow(), script);
    },
  };
}

function sourceFor(event: DeviceEvent): object {
  if ("key" in event) {
    return { type: "key", id: "keyboard", actions: [{ type: event.type, value: KEYS[event.key] ?? event.key }] };
  }
  const at = { x: Math.round(event.at.x), y: Math.round(event.at.y) };
  if (event.type === "wheel") {
    return { type: "wheel", id: "wheel", actions: [{ type: "scroll", ...at, deltaX: event.by.x, deltaY: event.by.y }] };
  }
  const action = {
    move: { type: "pointerMove", ...at },
    down: { type: "pointerDown", button: 0 },
    up: { type: "pointerUp", button: 0 },
  };
  return { type: "pointer", id: "mouse", actions: [action[event.type]] };
}
