import browser, { type Tabs } from "webextension-polyfill";
import type { ImageFormat } from "../../src/ports/computer.ts";

const isFirefox = __BROWSER__ === "firefox";

// Firefox's webNavigation.onErrorOccurred gives an error as a decimal number, such as "Error code 2152398850".
const NS_ERROR_ABORT = 0x80004004;
const NS_BINDING_ABORTED = 0x804b0002;
const NS_ERROR_SAVE_LINK_AS_TIMEOUT = 0x805d0020;
const FIREFOX_ABORT_CODES = [NS_ERROR_ABORT, NS_BINDING_ABORTED, NS_ERROR_SAVE_LINK_AS_TIMEOUT];

/** Chromium captures whichever tab is in front of its window, and only while that is visible. */
export const capturesFrontTabOnly: boolean = !isFirefox;

/** Firefox paints the page anew for a screenshot. Chromium copies what its compositor has, which is a frame behind. */
export const capturePaintsAnew: boolean = isFirefox;

/** When the process that runs extensions crashes, Firefox sends the requests whose listeners have yet to answer. */
export const crashSendsHeldRequests: boolean = isFirefox;

export const capturesPerSecond: number = isFirefox ? Infinity : 2;

/** Gives a screenshot of the tab as a data URL. */
export function captureTab(tabId: number, windowId: number | undefined, format: ImageFormat): Promise<string> {
  const image = { format, quality: 80 };
  return isFirefox ? browser.tabs.captureTab(tabId, image) : browser.tabs.captureVisibleTab(windowId, image);
}

/**
 * The options of a `webRequest` listener that must hear of a request before it leaves. Firefox gathers the events of a
 * listener that doesn't block, and delivers them up to 250 ms late.
 */
export const HEARD_AT_ONCE: "blocking"[] = isFirefox ? ["blocking"] : [];

/**
 * Tells whether a navigation was only cut short, by a download, an empty reply or a newer navigation. Firefox also
 * reports a move to another site's process this way.
 */
export function isAbortedNavigation(error: string): boolean {
  return error.includes("_ABORT") || FIREFOX_ABORT_CODES.some((code) => error.includes(String(code)));
}

declare const chrome: {
  offscreen: { createDocument(options: object): Promise<void>; closeDocument(): Promise<void> };
  sidePanel: { open(options: { windowId?: number }): Promise<void> };
};

/** Opens Chromium's side panel for the keyboard shortcut. Firefox opens its sidebar by itself. */
export function openSidePanel(tab?: Tabs.Tab): void {
  if (!isFirefox) void chrome.sidePanel.open({ windowId: tab?.windowId });
}

/** Chromium's offscreen document holds the microphone. Firefox has no such document. */
export const offscreen = isFirefox
  ? undefined
  : {
      async open(url: string): Promise<void> {
        // Chromium allows one offscreen document, and the last one may not have closed itself yet.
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
