import browser, { type Tabs } from "webextension-polyfill";
import type { ImageFormat } from "../../src/ports/computer.ts";

const isFirefox = __BROWSER__ === "firefox";

/** Chromium captures whichever tab is in front of its window, and only while that is visible. */
export const capturesFrontTabOnly: boolean = !isFirefox;

export const capturesPerSecond: number = isFirefox ? Infinity : 2;

/** As a data URL. */
export function captureTab({ id, windowId }: Tabs.Tab, format: ImageFormat): Promise<string> {
  const image = { format, quality: 80 };
  return isFirefox ? browser.tabs.captureTab(id, image) : browser.tabs.captureVisibleTab(windowId, image);
}

/** A download, an empty reply or a newer navigation; in Firefox also the move to another site's process. */
export function isAbortedNavigation(error: string): boolean {
  return /_ABORT|2152398850|2153578528/.test(error);
}

declare const chrome: {
  offscreen: { createDocument(options: object): Promise<void>; closeDocument(): Promise<void> };
  sidePanel: { open(options: { windowId?: number }): Promise<void> };
};

/** For Chromium's shortcut. Firefox opens its sidebar by itself. */
export function openSidePanel(tab?: Tabs.Tab): void {
  if (!isFirefox) void chrome.sidePanel.open({ windowId: tab?.windowId });
}

/** Chromium's unseen page, for the microphone. Firefox has none. */
export const offscreen = isFirefox
  ? undefined
  : {
      async open(url: string): Promise<void> {
        // There can be only one, and the last may not have closed itself yet.
        await chrome.offscreen.closeDocument().catch(() => {});
        const justification = "To hear and answer the user while the popup is closed.";
        await chrome.offscreen.createDocument({ url, reasons: ["USER_MEDIA"], justification });
      },
    };

export function tabById(tabId: number): Promise<Tabs.Tab | undefined> {
  return browser.tabs.get(tabId).catch(() => undefined);
}

interface Listenable<Listener, Options extends unknown[]> {
  addListener(listener: Listener, ...options: Options): void;
  removeListener(listener: Listener): void;
}

/** Listens to an event of the extension API until the signal aborts. */
export function listen<Listener, Options extends unknown[]>(
  signal: AbortSignal,
  event: Listenable<Listener, Options>,
  listener: NoInfer<Listener>,
  ...options: Options
): void {
  if (signal.aborted) return;
  event.addListener(listener, ...options);
  signal.addEventListener("abort", () => event.removeListener(listener));
}
