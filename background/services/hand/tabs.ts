// The tabs in which the user points or records. No run drives them, so they get scripts of their own.
import browser from "webextension-polyfill";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import { siteOf } from "../../../src/gate/sites.ts";

/** The most recently used tab of the address's site, or else a new tab at that address. Without one, any site will do. */
export async function tabFor(url?: string): Promise<number> {
  const tabs = (await browser.tabs.query({})).filter(({ url: shown = "" }) => {
    const site = siteOf(shown);
    return site && (!url || site === siteOf(url));
  });
  const [latest] = tabs.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  if (!latest && !url) throw new MessageError(msg("handNoPage"));
  return (latest ?? (await browser.tabs.create({ url }))).id as number;
}

export async function frontTab(): Promise<number | undefined> {
  return (await browser.tabs.query({ active: true, lastFocusedWindow: true }))[0]?.id;
}

/** Does nothing if the tab has been closed. */
export async function bringToFront(tabId?: number): Promise<void> {
  if (tabId === undefined) return;
  const tab = await browser.tabs.update(tabId, { active: true }).catch(() => undefined);
  if (tab?.windowId !== undefined) await browser.windows.update(tab.windowId, { focused: true }).catch(() => {});
}

export async function frameIdsOf(tabId: number): Promise<number[]> {
  const frames = await browser.webNavigation.getAllFrames({ tabId }).catch(() => []);
  return (frames ?? []).map(({ frameId }) => frameId);
}

/** Injects scripts in their order, and says whether the document took them. */
export function inject(
  tabId: number,
  frameId: number,
  scripts: string[],
  world: "ISOLATED" | "MAIN" = "ISOLATED",
): Promise<boolean> {
  const files = scripts.map((script) => `/content-scripts/${script}.js`);
  return browser.scripting
    .executeScript({ target: { tabId, frameIds: [frameId] }, files, world, injectImmediately: true })
    .then(
      () => true,
      () => false,
    );
}
