import browser, { type WebNavigation } from "webextension-polyfill";
import { sleep } from "../../../src/base/async.ts";
import { USER_INPUT_PORT } from "../../../src/protocol/user-input.ts";
import { listen } from "../../platform/browser.ts";

// A key press and its request reach the background by different ways, and the request may be first.
const NOTICE_LAG_MS = 100;
const BY_BROWSER_CONTROLS = /^(typed|auto_bookmark|generated|keyword|forward_back|from_address_bar)$/;

/** Knows whether the user has a tab of a run in hand: from their own input until the run works there again. */
export class UserInput {
  /** Called when the user takes the tab in hand, and when the run takes it back. */
  onChange?: (inHand: boolean) => void;
  #inHand = false;
  #watching?: AbortController;

  constructor(private readonly tabId: number) {}

  /** Whether the user is behind a request that the tab has just made. It waits only while the run itself waits. */
  async isBehindRequest(): Promise<boolean> {
    if (!this.#inHand && this.#watching) await sleep(NOTICE_LAG_MS);
    return this.#inHand;
  }

  get runWaits(): boolean {
    return !!this.#watching;
  }

  get inHand(): boolean {
    return this.#inHand;
  }

  note(): void {
    this.#setInHand(true);
  }

  /** The run no longer works in the tab, so its own scripts there report no input. */
  watch(): void {
    if (this.#watching) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    listen(signal, browser.webNavigation.onCommitted, (details) => this.#follow(details, signal));
    // A run that ends lets go of its tabs and closes them in one task, and then needs no script.
    setTimeout(() => void this.#enter(signal));
  }

  /** The run works in the tab again, or has ended. */
  reset(): void {
    this.#setInHand(false);
    this.#watching?.abort();
    this.#watching = undefined;
  }

  #setInHand(inHand: boolean): void {
    if (inHand === this.#inHand) return;
    this.#inHand = inHand;
    this.onChange?.(inHand);
  }

  #follow(details: WebNavigation.OnCommittedDetailsType, signal: AbortSignal): void {
    const { tabId, frameId, transitionType, transitionQualifiers = [] } = details;
    if (tabId !== this.tabId) return;
    if (frameId === 0 && [transitionType, ...transitionQualifiers].some((way) => BY_BROWSER_CONTROLS.test(way)))
      this.note();
    void this.#enter(signal, frameId);
  }

  /** Without a frame, it enters all of them. */
  async #enter(signal: AbortSignal, frameId?: number): Promise<void> {
    if (signal.aborted || this.#inHand) return;
    const { tabId } = this;
    const frames =
      frameId === undefined ? await browser.webNavigation.getAllFrames({ tabId }).catch(() => []) : [{ frameId }];
    // One frame that hangs, or that extensions may not enter, must not keep the others from being watched.
    for (const frame of frames ?? []) this.#connect(signal, frame.frameId).catch(() => {});
  }

  async #connect(signal: AbortSignal, frameId: number): Promise<void> {
    const target = { tabId: this.tabId, frameIds: [frameId] };
    await browser.scripting.executeScript({
      target,
      files: ["/content-scripts/user-input.js"],
      injectImmediately: true,
    });
    if (signal.aborted) return;
    const port = browser.tabs.connect(this.tabId, { frameId, name: USER_INPUT_PORT });
    listen(signal, port.onMessage, () => this.note());
    // Reading it keeps Chromium from logging the disconnection as an unchecked error.
    listen(signal, port.onDisconnect, () => void browser.runtime.lastError);
    signal.addEventListener("abort", () => port.disconnect());
  }
}
