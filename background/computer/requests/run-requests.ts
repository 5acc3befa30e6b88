import browser from "webextension-polyfill";
import type { RequestGuard } from "../../../src/ports/request-guard.ts";
import { listen } from "../../platform/browser.ts";
import { ChromiumHolder } from "./chromium/holder.ts";
import { BlockingHolder } from "./firefox/blocking-holder.ts";
import type { HolderContext, RequestHolder } from "./holder.ts";
import { Replies } from "./replies.ts";
import type { TabRequests } from "./tab-requests.ts";

/** Holds the requests of a run's tabs, from the first time that the run attaches until it closes. */
export class RunRequests {
  readonly #tabs = new Map<TabRequests, AbortController>();
  #started?: { holder: RequestHolder; lifetime: AbortController };

  /** Does nothing if it has started and not been closed since. */
  start(guard: RequestGuard): void {
    if (this.#started) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    this.#started = { lifetime, holder: createHolder({ guard, signal, replies: new Replies(guard, signal) }) };
    // The run follows its tabs only while it works, but a page can load or close while it waits too.
    listen(signal, browser.webNavigation.onCommitted, ({ tabId, frameId }) => {
      if (frameId === 0) this.#withId(tabId)?.noteLoad();
    });
    listen(signal, browser.tabs.onRemoved, (tabId) => {
      const tab = this.#withId(tabId);
      if (tab) this.remove(tab);
    });
  }

  async add(tab: TabRequests): Promise<void> {
    if (!this.#started || this.#tabs.has(tab)) return;
    const owned = new AbortController();
    this.#tabs.set(tab, owned);
    await this.#started.holder.addTab(tab, owned.signal);
  }

  /** Calls `open` once the address, which a page of the tab has asked for, may be opened in a new tab. */
  openFrom(tab: TabRequests, url: string, open: () => void): void {
    const holder = this.#started?.holder;
    if (holder?.openFrom) holder.openFrom(tab, url, open);
    else open();
  }

  remove(tab: TabRequests): void {
    this.#tabs.get(tab)?.abort();
    this.#tabs.delete(tab);
  }

  close(): void {
    for (const tab of this.#tabs.keys()) this.remove(tab);
    this.#started?.lifetime.abort();
    this.#started = undefined;
  }

  #withId(id: number): TabRequests | undefined {
    return [...this.#tabs.keys()].find(({ tabId }) => tabId === id);
  }
}

function createHolder(context: HolderContext): RequestHolder {
  return __BROWSER__ === "firefox" ? new BlockingHolder(context) : new ChromiumHolder(context);
}
