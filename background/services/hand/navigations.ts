import browser, { type WebNavigation } from "webextension-polyfill";
import type { Arrival, Trail } from "../../../src/routines/hand/trail.ts";
import { listen } from "../../platform/browser.ts";

const BY_ADDRESS = /^(typed|auto_bookmark|generated|keyword|from_address_bar)$/;

type Arrived = Pick<WebNavigation.OnCommittedDetailsType, "tabId" | "frameId" | "url" | "transitionType"> & {
  transitionQualifiers?: string[];
};

interface Hooks {
  /** The tab's top page has a new document. */
  onLoad(tabId: number): void;
  /** The trail has changed. */
  onChange(): void;
}

/** Tells the trail where its tabs go, and which tabs they open and close. */
export function followNavigations(trail: Trail, hooks: Hooks, signal: AbortSignal): void {
  const events = browser.webNavigation;
  /** By tab, the address that its latest navigation began with, before any redirect. */
  const asked = new Map<number, string>();
  const arrive = (
    { tabId, frameId, url, transitionType, transitionQualifiers = [] }: Arrived,
    loads: boolean,
  ): void => {
    if (frameId !== 0 || !trail.tab(tabId)) return;
    const ways = [transitionType, ...transitionQualifiers];
    // A page's own changes of address keep the type of the load that brought the page.
    const isTyped = ways.some((way) => BY_ADDRESS.test(way) && (loads || way === "from_address_bar"));
    let arrival: Arrival = { by: "page" };
    if (ways.includes("forward_back")) arrival = { by: "history" };
    else if (isTyped && !ways.includes("client_redirect") && transitionType !== "reload")
      arrival = { by: "address", asked: (loads && asked.get(tabId)) || url };
    if (loads) asked.delete(tabId);
    trail.arrived(tabId, url, arrival);
    if (loads) hooks.onLoad(tabId);
    hooks.onChange();
  };
  listen(signal, events.onBeforeNavigate, ({ tabId, frameId, url }) => void (frameId === 0 && asked.set(tabId, url)));
  listen(signal, events.onCommitted, (details) => arrive(details, true));
  listen(signal, events.onHistoryStateUpdated, (details) => arrive(details, false));
  listen(signal, events.onReferenceFragmentUpdated, (details) => arrive(details, false));
  listen(signal, events.onCreatedNavigationTarget, ({ sourceTabId, tabId, url }) => {
    if (!trail.tab(sourceTabId)) return;
    trail.opened(tabId, url);
    hooks.onChange();
  });
  listen(signal, browser.tabs.onRemoved, (tabId) => {
    if (!trail.tab(tabId)) return;
    trail.closed(tabId);
    hooks.onChange();
  });
}
