// Gets every document of a tab to hold its requests.
import browser from "webextension-polyfill";
import { REQUEST_PORT } from "../../../../src/protocol/request-port.ts";
import { listen } from "../../../platform/browser.ts";
import { SCRIPTS } from "./session-rules.ts";

/** `onTopChange` hears when the top page is about to give way to one that has not connected, and when that is over. */
export function enterNewDocuments(tabId: number, signal: AbortSignal, onTopChange: (connected: boolean) => void): void {
  const events = browser.webNavigation;
  const isTop = (each: { tabId: number; frameId: number }): boolean => each.tabId === tabId && each.frameId === 0;
  listen(signal, events.onCommitted, (each) => each.tabId === tabId && void enter(tabId, each.frameId, signal));
  listen(signal, events.onBeforeNavigate, (each) => isTop(each) && onTopChange(false));
  // After a download or an empty reply, the old page stays.
  listen(signal, events.onErrorOccurred, (each) => isTop(each) && onTopChange(true));
  listen(signal, events.onDOMContentLoaded, (each) => isTop(each) && onTopChange(true));
}

/** Enters the documents that were there before the run. */
export async function enterOldDocuments(tabId: number, signal: AbortSignal): Promise<void> {
  const frames = await browser.webNavigation.getAllFrames({ tabId }).catch(() => []);
  await Promise.all((frames ?? []).map(({ frameId }) => enter(tabId, frameId, signal)));
}

/** A document that extensions may not enter is left to the blocker. */
async function enter(tabId: number, frameId: number, signal: AbortSignal): Promise<void> {
  const call = (): Promise<unknown> => browser.tabs.sendMessage(tabId, REQUEST_PORT, { frameId }).catch(() => false);
  if ((await call()) || signal.aborted) return;
  const target = { tabId, frameIds: [frameId] };
  const injections = SCRIPTS.map(({ js: files, world }) =>
    browser.scripting.executeScript({ target, files, world, injectImmediately: true }),
  );
  await Promise.allSettled(injections);
  await call();
}
