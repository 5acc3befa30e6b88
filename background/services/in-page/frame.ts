import browser from "webextension-polyfill";
import type { Mounting } from "../../../src/protocol/in-page.ts";

export const IN_PAGE_PATH = "/popup/in-page.html";

/** This is the global that content-scripts/dom/overlay-state.ts keeps in the page. */
interface World {
  tabhandOverlay?: { openPopup(mounting: Mounting): void; popup?: { close(): void } };
}

/** Rejects where extensions may not enter the page. */
export async function mountFrame(tabId: number, details: Omit<Mounting, "url" | "origin">): Promise<void> {
  const target = { tabId };
  const mounting: Mounting = { ...details, url: browser.runtime.getURL(IN_PAGE_PATH), origin: location.origin };
  const files = ["/content-scripts/overlay/popup/main.js"];
  await browser.scripting.executeScript({ target, files, injectImmediately: details.focus });
  const func = (mounting: Mounting): boolean => {
    if (!(document.documentElement instanceof HTMLElement)) return false;
    (globalThis as World).tabhandOverlay?.openPopup(mounting);
    return true;
  };
  const [reply] = await browser.scripting.executeScript({ target, func, args: [mounting], injectImmediately: true });
  if (!reply?.result) throw new Error("The document can hold no frame.");
}

export async function unmountFrame(tabId: number): Promise<void> {
  const func = (): void => (globalThis as World).tabhandOverlay?.popup?.close();
  // A page that can't be entered has no frame.
  await browser.scripting.executeScript({ target: { tabId }, func, injectImmediately: true }).catch(() => {});
}
