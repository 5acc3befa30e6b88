// This folder is the only part of cli/ that runs in the browser. Its tab is hidden, where timers are slow, so it waits on events.
import browser, { type Runtime } from "webextension-polyfill";
import { messageOf, sleep } from "../../src/base/async.ts";
import type { UiPort } from "../../src/protocol/ui.ts";
import { relay } from "./relay.ts";

export interface Size {
  width: number;
  height: number;
}

/** `received` is false when no background can have heard the message. */
type Delivery = { reply: unknown } | { failure: string; received: boolean };

const FITTING_ROUNDS = 4;
const RESIZE_MS = 1000;

let port: Runtime.Port | undefined;
let unheard = false;
let wake = (): void => {};

function notice(): void {
  unheard = true;
  wake();
}

function connect(): Runtime.Port {
  const opened = browser.runtime.connect({ name: "ui" satisfies UiPort });
  opened.onMessage.addListener(notice);
  opened.onDisconnect.addListener(() => {
    port = undefined;
    notice();
  });
  // Events were missed while there was no port, so anything may have changed.
  notice();
  return opened;
}

/** Resizes the window until its viewport has this size. The room for its frame and toolbars can only be measured. */
async function fitViewport({ width, height }: Size): Promise<void> {
  for (let round = 0; round < FITTING_ROUNDS && (innerWidth !== width || innerHeight !== height); round++) {
    const { id = 0, width: outerWidth = 0, height: outerHeight = 0 } = await browser.windows.getCurrent();
    const resized = new Promise((resolve) => addEventListener("resize", resolve, { once: true }));
    const size = { width: outerWidth + width - innerWidth, height: outerHeight + height - innerHeight };
    await browser.windows.update(id, { ...size, state: "normal" });
    await Promise.race([resized, sleep(RESIZE_MS)]);
  }
}

async function ownTab(): Promise<number> {
  return (await browser.tabs.getCurrent())?.id as number;
}

const bridge = {
  ...relay,

  async send(name: string, params: unknown): Promise<Delivery> {
    try {
      const reply = await browser.runtime.sendMessage({ name, params });
      return reply ? { reply } : { failure: "Its reply was empty.", received: true };
    } catch (error) {
      const failure = messageOf(error);
      return { failure, received: !failure.includes("Receiving end does not exist") };
    }
  },

  async changed(): Promise<void> {
    if (!port) port = connect();
    if (!unheard) await new Promise<void>((resolve) => (wake = resolve));
    unheard = false;
  },

  async blankTab(viewport: Size | null): Promise<number> {
    // The browser refuses a window that is larger than its screen. The viewport then keeps the size that it has
    // reached.
    if (viewport) await fitViewport(viewport).catch(() => {});
    const [blank] = await browser.tabs.query({ currentWindow: true, url: "about:blank" });
    const tab = await (blank
      ? browser.tabs.update(blank.id, { active: true })
      : browser.tabs.create({ url: "about:blank" }));
    await browser.tabs.update(await ownTab(), { pinned: true, autoDiscardable: false });
    return tab.id as number;
  },

  /** How many bytes the downloads under way have so far, or null if there is none. */
  async downloading(): Promise<number | null> {
    const items = await browser.downloads.search({ state: "in_progress" });
    return items.length ? items.reduce((sum, { bytesReceived }) => sum + bytesReceived, 0) : null;
  },

  async navigate(tabId: number, url: string): Promise<void> {
    await browser.tabs.update(tabId, { url });
  },

  async openPage(path: string, active: boolean): Promise<void> {
    await browser.tabs.create({ url: browser.runtime.getURL(path), active });
  },

  async close(): Promise<void> {
    await browser.tabs.remove(await ownTab());
  },
};

export type BridgeApi = typeof bridge;

Object.assign(globalThis, { bridge });
