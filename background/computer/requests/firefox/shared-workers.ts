// The requests of service workers and shared workers belong to no tab, so they are told apart by their origin.
import browser from "webextension-polyfill";
import { siteOf } from "../../../../src/gate/sites.ts";
import { listen } from "../../../platform/browser.ts";
import { NO_TAB, WEB_ADDRESSES } from "../replies.ts";
import type { TabRequests } from "../tab-requests.ts";
import { type Details, needsJudging, SCRIPT_TYPES } from "./request.ts";

const MOST_OPEN = 500;

const keyOf = ({ method, url }: Details): string => `${method} ${url.replace(/#.*/, "")}`;
const originOf = (url = ""): string | undefined => URL.parse(url)?.origin;

/** `isWaiting` says whether the worker's request has yet to leave. */
type OnPassedOn = (requestId: string, isWaiting: boolean) => void;

/** Finds the tab of a run on whose behalf a worker sends a request. */
export class SharedWorkers {
  /** By id, the open requests of all tabs that a service worker may yet pass on. */
  readonly #open = new Map<string, { key: string; onPassedOn?: OnPassedOn }>();

  constructor(
    private readonly tabs: ReadonlyMap<number, TabRequests>,
    signal: AbortSignal,
  ) {
    const { onBeforeRequest, onCompleted, onErrorOccurred } = browser.webRequest;
    const filter = { urls: WEB_ADDRESSES, types: [...SCRIPT_TYPES, "main_frame" as const, "sub_frame" as const] };
    listen(signal, onBeforeRequest, (details) => void this.#see(details), filter);
    listen(signal, onCompleted, ({ requestId }) => void this.#open.delete(requestId), filter);
    listen(signal, onErrorOccurred, ({ requestId }) => void this.#open.delete(requestId), filter);
  }

  /** A tab's request is on its way. If a service worker passes it on, Firefox reports it a second time, and only that one has a reply. */
  expect(details: Details, onPassedOn?: OnPassedOn): void {
    if (details.tabId === NO_TAB || !needsJudging(details)) return;
    if (this.#open.size >= MOST_OPEN) this.#open.delete(this.#open.keys().next().value as string);
    this.#open.set(details.requestId, { key: keyOf(details), onPassedOn });
  }

  /** Gives nothing for a request that is only passed on, or that may be another tab's. */
  async ownerOf(details: Details): Promise<TabRequests | undefined> {
    const origin = originOf(details.originUrl);
    const served = [...this.tabs.values()].filter((tab) => originOf(tab.url()) === origin);
    if (!served.length) return undefined;
    const all = await browser.tabs.query({});
    if (this.#isPassedOn(details, true)) return undefined;
    const servesOthers = all.some(({ id = NO_TAB, url }) => !this.tabs.has(id) && originOf(url) === origin);
    return served.find(({ cause }) => cause === "step") ?? (servesOthers ? undefined : served[0]);
  }

  /** A request of the run's own tabs is expected only once it has been let go. */
  #see(details: Details): void {
    if (details.tabId !== NO_TAB && !this.tabs.has(details.tabId)) this.expect(details);
    else if (details.tabId === NO_TAB && patternFor(details.url) !== patternFor(details.originUrl ?? ""))
      this.#isPassedOn(details, false);
  }

  #isPassedOn(details: Details, isWaiting: boolean): boolean {
    const found = [...this.#open].find(([, { key }]) => key === keyOf(details));
    if (!found) return false;
    this.#open.delete(found[0]);
    found[1].onPassedOn?.(details.requestId, isWaiting);
    return true;
  }
}

/** The addresses of a page's own site. Listening to all would copy and delay each of the run's requests to its model. */
export function patternFor(url: string): string | undefined {
  const site = siteOf(url);
  return site && `*://*.${new URL(site).hostname}/*`;
}
