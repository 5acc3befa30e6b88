import browser from "webextension-polyfill";
import { parseWebAddress } from "../../src/gate/sites.ts";
import type { RunTabs } from "../../src/schema/log.ts";
import { tabById } from "../platform/browser.ts";

interface FoundTab {
  number: number;
  id: number;
  url: string;
  windowId?: number;
  /** It has no page yet. */
  blank?: boolean;
}

/** Those of a run's tabs that are still open. After a restart an id may be another tab's, so the address must match. */
export async function openTabsOf(place: RunTabs, session: string): Promise<FoundTab[]> {
  const tabs = place.tabs.map(async ({ number, id, url }) => {
    const tab = await tabById(id);
    if (!tab || (place.session !== session && tab.url !== url)) return [];
    const blank = (!tab.url || tab.url === "about:blank") && !!parseWebAddress(url);
    return [{ number, id, url: blank ? url : (tab.url ?? url), windowId: tab.windowId, blank }];
  });
  return (await Promise.all(tabs)).flat();
}

/** Where a run can go on. With `reopen`, the current tab is a fresh one that must be sent there. */
export async function findTabs(
  place: RunTabs,
  session: string,
  spareTabId?: number,
): Promise<{ found: FoundTab[]; current: number; reopen?: string }> {
  const found = await openTabsOf(place, session);
  const current = found.find(({ number }) => number === place.current) ?? found.at(-1);
  if (current) return { found, current: current.number };

  const url = parseWebAddress(place.tabs.find(({ number }) => number === place.current)?.url ?? "")?.href;
  const spare = spareTabId === undefined ? undefined : await tabById(spareTabId);
  // A tab that shows another page may hold the user's unsaved work.
  const free = spare && (spare.url === url || !/^(https?|file|[a-z]+-extension):/.test(spare.url ?? ""));
  const tab = free ? spare : await browser.tabs.create({ url: "about:blank" });
  return {
    found: [{ number: place.current, id: tab.id as number, url: url ?? "about:blank" }],
    current: place.current,
    reopen: tab.url === url ? undefined : url,
  };
}
