// A dialog that a page opens as it loads comes before any injected script, and would stop the page for good. Only a
// registered script is early enough, and that can't be limited to a tab. So in Firefox it is registered for the one
// address that a run's tab is loading, until that has loaded. In Chromium the request shims do this job.

import browser, { type WebRequest } from "webextension-polyfill";
import { listen } from "../platform/browser.ts";

type Loading = Pick<WebRequest.OnBeforeRequestDetailsType, "frameId" | "url">;

export function catchEarlyDialogs(tabId: number, signal: AbortSignal): void {
  const byFrame = new Map<number, { id: string; url: string; registered: Promise<void> }>();
  const release = (frameId: number): void => {
    const { id = "", registered } = byFrame.get(frameId) ?? {};
    byFrame.delete(frameId);
    registered?.then(() => browser.scripting.unregisterContentScripts({ ids: [id] })).catch(() => {});
  };
  const register = ({ frameId, url }: Loading): undefined => {
    if (byFrame.get(frameId)?.url === url) return;
    release(frameId);
    const { protocol, hostname, pathname, search } = new URL(url);
    const id = crypto.randomUUID();
    const script = {
      id,
      js: ["/content-scripts/early-dialogs.js"],
      matches: [`${protocol}//${hostname}${pathname}${search}`],
      world: "MAIN" as const,
      runAt: "document_start" as const,
      allFrames: frameId !== 0,
      persistAcrossSessions: false,
    };
    byFrame.set(frameId, { id, url, registered: browser.scripting.registerContentScripts([script]).catch(() => {}) });
  };
  const whenRegistered = async (loading: Loading): Promise<WebRequest.BlockingResponse> => {
    // A form that was held for an approval began before the run attached again.
    register(loading);
    await byFrame.get(loading.frameId)?.registered;
    return {};
  };
  const pages = { urls: ["http://*/*", "https://*/*"], types: ["main_frame" as const, "sub_frame" as const], tabId };
  listen(signal, browser.webRequest.onBeforeRequest, register, pages);
  listen(signal, browser.webRequest.onHeadersReceived, whenRegistered, pages, ["blocking"]);
  listen(signal, browser.webNavigation.onDOMContentLoaded, (loaded) => {
    if (loaded.tabId === tabId) release(loaded.frameId);
  });
  signal.addEventListener("abort", () => [...byFrame.keys()].forEach(release));
}
