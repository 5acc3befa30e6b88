import browser from "webextension-polyfill";
import { sleep } from "../../../../src/base/async.ts";
import type { Details } from "./request.ts";

// Firefox delays the timers of a tab in the background by up to a second.
const LONGEST_TIMER_DELAY_MS = 1500;

/** Whether the request has brought its page to a halt, as a synchronous one does. Such a page runs no timers. */
export function freezesPage({ tabId, frameId }: Details): Promise<boolean> {
  const func = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  const ticks = browser.scripting.executeScript({
    target: { tabId, frameIds: [frameId] },
    func,
    injectImmediately: true,
  });
  const no = (): boolean => false;
  return Promise.race([ticks.then(no, no), sleep(LONGEST_TIMER_DELAY_MS).then(() => true)]);
}
