import browser, { type WebRequest } from "webextension-polyfill";
import { sleep } from "../../../../src/base/async.ts";
import { routeOf } from "../../../../src/protocol/request-port.ts";
import { listen } from "../../../platform/browser.ts";
import { keptAlive } from "../../../platform/lifetime.ts";
import { WEB_ADDRESSES } from "../replies.ts";
import { UserInput } from "../user-input.ts";
import { type Details, SCRIPT_TYPES } from "./request.ts";

const LONGEST_WATCH_MS = 5 * 60_000;

/** By tab, the way to end the watch that an earlier run left there. */
const watches = new Map<number, AbortController>();

/** A page often tries a failed request again, and that must not succeed just because the run has ended. */
export class Retries {
  /** By id, the routes of the requests that the run has not let go. */
  readonly #unsent = new Map<string, string>();

  constructor(private readonly tabId: number) {
    watches.get(tabId)?.abort();
  }

  noteHeld(details: Details): void {
    this.#unsent.set(details.requestId, routeOf(details));
  }

  noteSent({ requestId }: Details): void {
    this.#unsent.delete(requestId);
  }

  /** The page that made the requests has gone. */
  forget(): void {
    this.#unsent.clear();
  }

  /** Fails requests like the unsent ones, until the user touches the page or it is replaced. */
  refuse(): void {
    const { tabId } = this;
    const routes = new Set(this.#unsent.values());
    if (!routes.size) return;
    const watch = new AbortController();
    const { signal } = watch;
    const end = (): void => watch.abort();
    const user = new UserInput(tabId);
    const onRequest = async (details: Details): Promise<WebRequest.BlockingResponse> => ({
      cancel: routes.has(routeOf(details)) && !(await user.isBehindRequest()),
    });
    watches.set(tabId, watch);
    user.watch();
    const filter = { urls: WEB_ADDRESSES, types: SCRIPT_TYPES, tabId };
    listen(signal, browser.webRequest.onBeforeRequest, onRequest, filter, ["blocking"]);
    listen(signal, browser.webNavigation.onCommitted, (each) => each.tabId === tabId && !each.frameId && end());
    listen(signal, browser.tabs.onRemoved, (id) => id === tabId && end());
    signal.addEventListener("abort", () => {
      user.reset();
      watches.delete(tabId);
    });
    keptAlive(sleep(LONGEST_WATCH_MS, signal)).then(end, end);
  }
}
