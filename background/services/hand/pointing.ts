import browser, { type Runtime } from "webextension-polyfill";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import { POINTING_PORT } from "../../../src/protocol/hand-ports.ts";
import { FromPointing, type Picked, type Pointed, type ToPointing } from "../../../src/protocol/pointing.ts";
import { treatNoted } from "../../../src/run/recorder.ts";
import { listen, tabById } from "../../platform/browser.ts";
import { keptAlive } from "../../platform/lifetime.ts";
import type { UserProfile } from "../profile.ts";
import { bringToFront, frameIdsOf, inject } from "./tabs.ts";

type Request = Omit<ToPointing, "browsing">;

/** Lets the user point at a control, a value or a table in a page. There is one such request at a time. */
export class Pointing {
  #current?: AbortController;

  constructor(private readonly profile: UserProfile) {}

  /**
   * Brings the tab to the front. Gives nothing if the user cancels or closes the tab, or another request begins.
   * `onBrowse` hears when they go over to using the page, and back to pointing.
   */
  async point(tabId: number, request: Request, onBrowse?: (browsing: boolean) => void): Promise<Pointed | undefined> {
    this.cancel();
    const current = new AbortController();
    this.#current = current;
    try {
      const tab = await tabById(tabId);
      if (!tab) throw new MessageError(msg("tabGone"));
      await bringToFront(tabId);
      const pointing = new PointingInTab(tabId, request, current.signal, onBrowse);
      // A tab that is still loading is entered when its page arrives.
      if (!(await pointing.enter(0)) && tab.status === "complete" && tab.url !== "about:blank")
        throw new MessageError(msg("handPageClosed"));
      void pointing.enterAll();
      const pointed = await keptAlive(pointing.result);
      return pointed && this.#withoutSecrets(pointed);
    } finally {
      current.abort();
    }
  }

  cancel(): void {
    this.#current?.abort();
  }

  #withoutSecrets(pointed: Pointed): Pointed {
    const treat: typeof treatNoted = (key) => (/^(ref|in|shape)$/.test(key) ? "spare" : treatNoted(key));
    return this.profile.redactor().withCards().data(pointed, treat);
  }
}

/** One request in all the documents of a tab, until the signal aborts. */
class PointingInTab {
  readonly #ports = new Map<number, Runtime.Port>();
  readonly #result = Promise.withResolvers<Pointed | undefined>();
  #browsing = false;

  constructor(
    private readonly tabId: number,
    private readonly request: Request,
    private readonly signal: AbortSignal,
    private readonly onBrowse?: (browsing: boolean) => void,
  ) {
    const cancel = (): void => this.#result.resolve(undefined);
    const follow = (each: { tabId: number; frameId: number }): unknown =>
      each.tabId === tabId && this.enter(each.frameId);
    // In Firefox an injection at the commit can fail, when the page moves to another process.
    listen(signal, browser.webNavigation.onCommitted, follow);
    listen(signal, browser.webNavigation.onDOMContentLoaded, follow);
    listen(signal, browser.tabs.onRemoved, (removed) => removed === tabId && cancel());
    if (signal.aborted) cancel();
    signal.addEventListener("abort", () => {
      cancel();
      for (const port of this.#ports.values()) port.disconnect();
    });
  }

  get result(): Promise<Pointed | undefined> {
    return this.#result.promise;
  }

  async enterAll(): Promise<void> {
    for (const frameId of await frameIdsOf(this.tabId)) if (!this.#ports.has(frameId)) void this.enter(frameId);
  }

  async enter(frameId: number): Promise<boolean> {
    const scripts = ["main", ...(this.request.mode === "table" ? ["tables/main"] : []), "pointing/main"];
    if (!(await inject(this.tabId, frameId, scripts))) return false;
    if (this.signal.aborted) return true;
    this.#ports.get(frameId)?.disconnect();
    const port = browser.tabs.connect(this.tabId, { frameId, name: POINTING_PORT });
    this.#ports.set(frameId, port);
    listen(this.signal, port.onMessage, (raw) => this.#hear(FromPointing.safeParse(raw).data, frameId));
    listen(this.signal, port.onDisconnect, () => {
      // Reading it keeps Chromium from logging the disconnection as an unchecked error.
      void browser.runtime.lastError;
      if (this.#ports.get(frameId) === port) this.#ports.delete(frameId);
    });
    this.#tell(port);
    return true;
  }

  #hear(message: FromPointing | undefined, frameId: number): void {
    if (message?.type === "picked" && this.#fits(message.picked))
      this.#result.resolve({ ...message.picked, tabId: this.tabId, frameId, url: message.url });
    else if (message?.type === "cancel") this.#result.resolve(undefined);
    else if (message?.type === "frame") void this.enterAll();
    else if (message?.type === "browse") {
      this.#browsing = message.browsing;
      this.onBrowse?.(message.browsing);
      for (const port of this.#ports.values()) this.#tell(port);
    }
  }

  #fits(picked: Picked): boolean {
    const { mode } = this.request;
    return (mode === "field" ? "control" : mode) in picked;
  }

  #tell(port: Runtime.Port): void {
    try {
      port.postMessage({ ...this.request, browsing: this.#browsing } satisfies ToPointing);
    } catch {
      // The document has gone, and the next one is entered when it arrives.
    }
  }
}
