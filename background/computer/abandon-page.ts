import browser from "webextension-polyfill";
import { sleep } from "../../src/base/async.ts";
import { tabById } from "../platform/browser.ts";

const BLANK = "about:blank";
const LONGEST_WAIT_MS = 5000;
const POLL_MS = 50;

/** Leaves the tab's page for a blank one, and gives the page no chance to send anything as it goes. */
export async function abandonPage(tabId: number, signal: AbortSignal): Promise<void> {
  // Opening a document anew removes every listener on it and on its window, and fires no event.
  const func = (): void => document.open().close();
  const emptied = browser.scripting
    .executeScript({ target: { tabId, allFrames: true }, world: "MAIN", func, injectImmediately: true })
    // A frame may go with its parent before its turn, and an error page takes no script.
    .catch(() => {});
  await Promise.race([emptied, sleep(LONGEST_WAIT_MS)]);
  // Its timers end only with the page itself.
  await browser.tabs.update(tabId, { url: BLANK });
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (performance.now() < deadline && ((await tabById(tabId))?.url ?? BLANK) !== BLANK) await sleep(POLL_MS, signal);
}
