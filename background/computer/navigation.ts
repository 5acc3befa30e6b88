import browser from "webextension-polyfill";
import { isAbortedNavigation, listen, tabById } from "../platform/browser.ts";
import { ChangeSignal } from "./change-signal.ts";

// How long a navigation may take to begin once it was asked for, or to begin again once it was aborted.
const BEGINNING_MS = 500;
const POLL_MS = 200;

interface Details {
  tabId: number;
  frameId: number;
  url: string;
  error?: string;
}

export interface NavigationHooks {
  onCommit(frameId: number): void;
  onAddress(url: string): void;
}

/** Follows one tab from document to document. */
export class Navigation {
  /** Rises whenever the top page begins or ends a navigation. */
  changes = 0;
  /** Why the top page failed to load. */
  error?: string;
  /** When the navigation under way no longer counts, unless it shows signs of life. */
  #until = 0;
  #changed = new ChangeSignal();

  constructor(private readonly tabId: number) {}

  get pending(): boolean {
    return performance.now() < this.#until;
  }

  follow(signal: AbortSignal, hooks: NavigationHooks): void {
    const events = browser.webNavigation;
    const top = (handle: (details: Details) => void) => (details: Details) => {
      if (details.tabId === this.tabId && details.frameId === 0) handle(details);
    };
    const begin = top(() => this.#change(Infinity));
    const fail = top(({ error = "" }) =>
      this.#change(isAbortedNavigation(error) ? performance.now() + BEGINNING_MS : 0),
    );
    const move = top(({ url }) => {
      if (this.#until !== Infinity) this.#until = 0;
      this.#changed.notify();
      hooks.onAddress(url);
    });
    // Firefox names the cause of a failure only to the listeners for requests.
    const pages = { urls: ["http://*/*", "https://*/*"], types: ["main_frame" as const], tabId: this.tabId };
    listen(signal, browser.webRequest.onBeforeRequest, () => this.#blame(undefined), pages);
    listen(signal, browser.webRequest.onErrorOccurred, ({ error }) => this.#blame(error), pages);
    listen(signal, events.onBeforeNavigate, begin);
    listen(signal, events.onErrorOccurred, fail);
    listen(signal, events.onReferenceFragmentUpdated, move);
    listen(signal, events.onHistoryStateUpdated, move);
    listen(signal, events.onCommitted, ({ tabId, frameId, url }) => {
      if (tabId !== this.tabId) return;
      // A new tab starts on a blank document, ahead of the page that it was opened for.
      if (frameId === 0 && url === "about:blank" && this.pending) return;
      if (frameId === 0) {
        this.#change(0);
        hooks.onAddress(url);
      }
      hooks.onCommit(frameId);
    });
  }

  /** A navigation was asked for, and the browser has yet to report it. */
  expect(): void {
    this.#until = Math.max(this.#until, performance.now() + BEGINNING_MS);
  }

  /** The browser may have begun a navigation before we listened. */
  assume(): void {
    this.#until = Infinity;
  }

  /** Waits for the new document, and says whether it came by the deadline. */
  async ended(deadline: number, signal: AbortSignal): Promise<boolean> {
    while (this.pending) {
      if (performance.now() > deadline) return false;
      const { changes } = this;
      await this.#changed.wait(POLL_MS, signal);
      if (changes !== this.changes || this.#until !== Infinity) continue;
      // Not every navigation reports its end.
      const tab = await tabById(this.tabId);
      if (changes === this.changes && tab?.status !== "loading") this.#until = 0;
    }
    return true;
  }

  #blame(error: string | undefined): undefined {
    this.error = error && !isAbortedNavigation(error) ? error : undefined;
  }

  #change(until: number): void {
    this.changes++;
    this.#until = until;
    this.#changed.notify();
  }
}
