import browser, { type WebRequest } from "webextension-polyfill";
import { sleep } from "../../../../src/base/async.ts";
import { mayCarryAction } from "../../../../src/gate/requests/may-carry-action.ts";
import { routeOf } from "../../../../src/protocol/request-port.ts";
import type { SiteRequest } from "../../../../src/schema/site-request.ts";
import { listen } from "../../../platform/browser.ts";
import { readRequestBody } from "../body.ts";
import { NO_TAB, WEB_ADDRESSES } from "../replies.ts";
import type { HeldTab } from "./held-tab.ts";
import { keepBlocking } from "./lingering-block.ts";

const TYPES: WebRequest.ResourceType[] = ["main_frame", "sub_frame", "xmlhttprequest", "ping"];

type Details = WebRequest.OnBeforeRequestDetailsType & { initiator?: string };

interface Stray {
  request: Promise<SiteRequest>;
  /** A service worker's requests name no tab. */
  initiator?: string;
}

/** Reports the requests of a tab that no shim has held: as blocked, or as sent. */
export class Strays {
  /** By the id that `webRequest` gave it, until it is known whether the request leaves. */
  readonly #undecided = new Map<string, Stray>();
  /** The routes of synchronous requests that were asked about ahead of being blocked. */
  readonly #expected = new Set<string>();
  /** The routes that the guard has opened for one request. */
  readonly #openedOnce = new Set<string>();
  /** By route, the blocked requests that the guard has not allowed. */
  readonly #unapproved = new Map<string, SiteRequest>();

  constructor(private readonly held: HeldTab) {
    const { signal } = held;
    signal.addEventListener("abort", () => keepBlocking(held.tab.tabId, [...this.#unapproved.values()]));
    const events = browser.webRequest;
    const filter = { urls: WEB_ADDRESSES, types: TYPES };
    listen(signal, events.onBeforeRequest, (details) => void this.#begin(details), filter, ["requestBody"]);
    listen(signal, events.onSendHeaders, ({ requestId }) => this.#leave(requestId), filter);
    listen(signal, events.onErrorOccurred, ({ requestId, error }) => this.#fail(requestId, error), filter);
    listen(signal, events.onCompleted, ({ requestId }) => void this.#undecided.delete(requestId), filter);
  }

  /** The request will be sent in a moment, and is to be blocked unless the guard allows it by then. */
  expect(request: SiteRequest): void {
    const route = routeOf(request);
    this.#expected.add(route);
    void this.#ask(request);
    // A read is allowed at once. Anything else must not leave by a route that an earlier read has opened.
    void sleep(0).then(() => this.#unapproved.has(route) && this.held.blocker.closeRoute(request));
  }

  #begin(details: Details): void {
    const { tab, passes, replies, blocker } = this.held;
    const { requestId, tabId, method, url, initiator } = details;
    if (tabId !== tab.tabId && tabId !== NO_TAB) return;
    if (initiator === location.origin && tabId === NO_TAB) return;
    if (replies.isFollowed(requestId)) {
      // A read has been redirected, and later ones will be too.
      if (!replies.isWrite(requestId)) void blocker.openRoute(details);
      return;
    }
    if (method === "HEAD" || method === "OPTIONS") return;
    const pass = passes.take(details);
    if (pass) pass.onSeen(requestId);
    else if (method === "GET" && !mayCarryAction(url)) return;
    else if (tabId === tab.tabId) this.#undecided.set(requestId, { request: this.#read(details) });
    // A service worker may also have rewritten a request that has a pass.
    else if (tab.cause === "step" && passes.isEmpty && initiator === URL.parse(tab.url())?.origin)
      this.#undecided.set(requestId, { request: this.#read(details), initiator });
  }

  async #read({ method, url, type, requestBody, initiator }: Details): Promise<SiteRequest> {
    const { tab } = this.held;
    const { cause } = tab;
    const isTops = !initiator?.startsWith("http") || initiator === URL.parse(tab.url())?.origin;
    const page = isTops ? tab.url() : `${initiator}/`;
    const loads = method === "GET" ? "navigation" : "form";
    const via = type === "ping" ? "beacon" : type === "xmlhttprequest" ? "script" : loads;
    const content = await readRequestBody(requestBody);
    return { id: crypto.randomUUID(), method, url, via, page, cause, ignoresReply: via === "beacon", ...content };
  }

  #leave(requestId: string): void {
    const { tab, guard, replies, blocker, signal } = this.held;
    const stray = this.#take(requestId);
    if (!stray) return;
    const report = async (): Promise<void> => {
      const [request, isUsers] = await Promise.all([stray.request, tab.user.isBehindRequest()]);
      if (stray.initiator && !(await this.#isOnlyTabOf(stray.initiator))) return;
      if (signal.aborted) return;
      guard.onSent({ ...request, id: requestId }, isUsers ? "user" : "page");
      this.#expected.delete(routeOf(request));
      if (!guard.wantsReply(requestId)) return;
      tab.waitFor(answered);
      if (this.#openedOnce.delete(routeOf(request))) blocker.closeRoute(request);
    };
    const reported = report();
    const answered = replies.follow(requestId, requestId, undefined, reported);
    tab.waitFor(reported);
  }

  #fail(requestId: string, error: string): void {
    const { tab, blocker } = this.held;
    const stray = this.#take(requestId);
    if (!stray || stray.initiator || !error.includes("BLOCKED_BY_CLIENT")) return;
    const asking = stray.request.then(async (request) => {
      if (request.via !== "script" || !blocker.covers(request) || this.#expected.delete(routeOf(request))) return;
      if (!(await tab.user.isBehindRequest())) await this.#ask(request);
    });
    tab.waitFor(asking);
  }

  async #ask(request: SiteRequest): Promise<void> {
    const { guard, blocker, signal } = this.held;
    if (signal.aborted) return;
    this.#unapproved.set(routeOf(request), request);
    if (!(await guard.onBlocked(request))) return;
    this.#unapproved.delete(routeOf(request));
    this.#openedOnce.add(routeOf(request));
    await blocker.openRoute(request);
  }

  #take(requestId: string): Stray | undefined {
    const stray = this.#undecided.get(requestId);
    this.#undecided.delete(requestId);
    return stray;
  }

  /** A service worker serves every tab of its origin, and the user's own tabs are none of the run's business. */
  async #isOnlyTabOf(origin: string): Promise<boolean> {
    const tabs = await browser.tabs.query({});
    return tabs.every(({ id, url = "" }) => id === this.held.tab.tabId || URL.parse(url)?.origin !== origin);
  }
}
