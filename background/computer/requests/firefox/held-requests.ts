import browser, { type WebNavigation } from "webextension-polyfill";
import { sleep } from "../../../../src/base/async.ts";
import { listen } from "../../../platform/browser.ts";
import { WEB_ADDRESSES } from "../replies.ts";
import type { TabRequests } from "../tab-requests.ts";
import { type Details, isBeacon, loadsDocument } from "./request.ts";

// A document's first requests can be reported before the document itself is.
const COMMIT_LAG_MS = 1000;
// Firefox waits five seconds for a listener to `onSuspend`.
const LONGEST_REFUSAL_MS = 3000;
const CANCELLING_MS = 200;

interface Held {
  details: Details;
  tab: TabRequests;
  gone: AbortController;
}

/** The requests that wait for the guard. Each has a signal that aborts once it can no longer be sent. */
export class HeldRequests {
  readonly #held = new Map<string, Held>();
  /** Aborts when the last held request is gone. */
  #holding?: AbortController;

  constructor(signal: AbortSignal) {
    const filter = { urls: WEB_ADDRESSES };
    listen(signal, browser.webRequest.onErrorOccurred, (each) => this.#held.get(each.requestId)?.gone.abort(), filter);
    listen(signal, browser.webNavigation.onCommitted, (commit) => this.#drop((held) => isReplaced(held, commit)));
    // Firefox sends a request whose listener dies without answering. So the background cancels what it holds when the
    // extension is unloaded, and refuses to be suspended while it holds anything.
    self.addEventListener("pagehide", () => this.#drop(() => true), { signal });
  }

  add(details: Details, tab: TabRequests): AbortSignal {
    // A frame loads one document at a time.
    const isRival = ({ details: other }: Held): boolean =>
      loadsDocument(other) && other.tabId === details.tabId && other.frameId === details.frameId;
    if (loadsDocument(details)) this.#drop(isRival);
    if (!this.#holding) {
      this.#holding = new AbortController();
      listen(this.#holding.signal, browser.runtime.onSuspend, () => this.#refuseSuspension());
    }
    const gone = new AbortController();
    this.#held.set(details.requestId, { details, tab, gone });
    return gone.signal;
  }

  delete({ requestId }: Details): void {
    this.#held.delete(requestId);
    if (this.#held.size) return;
    this.#holding?.abort();
    this.#holding = undefined;
  }

  dropAllOf(tab: TabRequests): void {
    this.#drop((held) => held.tab === tab);
  }

  /** Firefox waits for this promise, and calls a suspension off if any event reaches the extension meanwhile. */
  async #refuseSuspension(): Promise<void> {
    if (!this.#held.size) return;
    const calledOff = new AbortController();
    listen(calledOff.signal, browser.runtime.onSuspendCanceled, () => calledOff.abort());
    void browser.alarms.create("holding", { when: Date.now() });
    await sleep(LONGEST_REFUSAL_MS, calledOff.signal).catch(() => {});
    if (calledOff.signal.aborted) return;
    calledOff.abort();
    this.#drop(() => true);
    await sleep(CANCELLING_MS);
  }

  #drop(isGone: (held: Held) => boolean): void {
    for (const held of [...this.#held.values()]) if (isGone(held)) held.gone.abort();
  }
}

/** Whether a new document has taken the place of the one that made the request. A beacon outlives its document. */
function isReplaced({ details }: Held, commit: WebNavigation.OnCommittedDetailsType): boolean {
  if (details.tabId !== commit.tabId || isBeacon(details) || commit.url === "about:blank") return false;
  if (commit.frameId !== 0 && commit.frameId !== details.frameId) return false;
  return details.originUrl !== commit.url || commit.timeStamp - details.timeStamp > COMMIT_LAG_MS;
}
