import browser, { type WebRequest } from "webextension-polyfill";
import { abortable, sleep } from "../../../../src/base/async.ts";
import type { SiteRequest } from "../../../../src/schema/site-request.ts";
import { listen, tabById } from "../../../platform/browser.ts";
import { DocumentRequests } from "../documents/document-requests.ts";
import { Passes } from "../documents/passes.ts";
import { DocumentPorts } from "../documents/ports.ts";
import type { HolderContext, RequestHolder } from "../holder.ts";
import { NO_TAB, WEB_ADDRESSES } from "../replies.ts";
import type { TabRequests } from "../tab-requests.ts";
import { freezesPage } from "./frozen.ts";
import { HeldRequests } from "./held-requests.ts";
import { copyReply } from "./reply-body.ts";
import { type Details, isFromExtension, loadsDocument, needsJudging, SCRIPT_TYPES, toSiteRequest } from "./request.ts";
import { Retries } from "./retries.ts";
import { patternFor, SharedWorkers } from "./shared-workers.ts";

// A new tab's first request can be reported before the run has heard of the tab.
const ADOPTION_MS = 300;
const PROBE_AFTER_MS = 300;

type FindOwner = (details: Details) => TabRequests | undefined | Promise<TabRequests | undefined>;

/**
 * Holds requests in Firefox, where a `webRequest` listener can keep one waiting for as long as it likes. But Firefox
 * closes a page's WebSockets and ends its requests as soon as it begins to leave, before any listener hears of that. So
 * the documents that the run works in hold their own forms and changes of address, and the listener holds the rest.
 */
export class BlockingHolder implements RequestHolder {
  readonly #tabs = new Map<number, TabRequests>();
  readonly #retries = new Map<number, Retries>();
  readonly #passes = new WeakMap<TabRequests, Passes>();
  readonly #held: HeldRequests;
  readonly #workers: SharedWorkers;
  readonly #workerPatterns = new Set<string>();
  /** The pages that were opened by an address which had to be judged. */
  readonly #visited = new Set<string>();

  constructor(private readonly context: HolderContext) {
    const { signal } = context;
    this.#held = new HeldRequests(signal);
    this.#workers = new SharedWorkers(this.#tabs, signal);
    this.#intercept({ urls: WEB_ADDRESSES, types: ["main_frame"] }, (details) => this.#ownerOfPage(details), signal);
    listen(signal, browser.webNavigation.onCommitted, ({ tabId, frameId, url }) => {
      if (frameId !== 0 || !this.#tabs.has(tabId)) return;
      this.#interceptWorkers(url);
      this.#retries.get(tabId)?.forget();
    });
  }

  addTab(tab: TabRequests, signal: AbortSignal): void {
    const { tabId } = tab;
    const retries = new Retries(tabId);
    this.#tabs.set(tabId, tab);
    this.#retries.set(tabId, retries);
    this.#serveDocuments(tab, signal);
    this.#intercept({ urls: WEB_ADDRESSES, types: [...SCRIPT_TYPES, "sub_frame"], tabId }, () => tab, signal);
    this.#interceptWorkers(tab.url());
    signal.addEventListener("abort", () => {
      this.#held.dropAllOf(tab);
      retries.refuse();
      this.#tabs.delete(tabId);
      this.#retries.delete(tabId);
    });
  }

  #serveDocuments(tab: TabRequests, signal: AbortSignal): void {
    const held = { ...this.context, signal, tab, passes: new Passes() };
    this.#passes.set(tab, held.passes);
    const ports = new DocumentPorts(tab.tabId, signal, (port, gone) => new DocumentRequests(held, port, gone).listen());
    tab.user.onChange = (inHand) => ports.setUserHasTab(inHand);
  }

  /** Says whether a document has held the request, so that it has its verdict already. */
  #takePass(details: Details, tab: TabRequests): boolean {
    const pass = loadsDocument(details) && this.#passes.get(tab)?.take(details);
    if (!pass) return false;
    if (details.method === "GET") this.#visited.add(details.url);
    pass.onSeen(details.requestId);
    this.#workers.expect(details, pass.onSeen);
    return true;
  }

  #interceptWorkers(pageUrl: string): void {
    const pattern = patternFor(pageUrl);
    if (!pattern || this.#workerPatterns.has(pattern)) return;
    this.#workerPatterns.add(pattern);
    const filter = { urls: [pattern], types: SCRIPT_TYPES, tabId: NO_TAB };
    this.#intercept(filter, (details) => this.#workers.ownerOf(details), this.context.signal);
  }

  #intercept(filter: WebRequest.RequestFilter, findOwner: FindOwner, signal: AbortSignal): void {
    const mayLeave = async (details: Details): Promise<boolean> => {
      const tab = await findOwner(details);
      return !tab || this.#takePass(details, tab) || this.#judge(details, tab);
    };
    const onRequest = (details: Details): Promise<WebRequest.BlockingResponse> | undefined => {
      // A reply's copy ends at each redirect, also the one by which a service worker hands a request back.
      this.context.replies.renewReader(details.requestId, copyReply);
      if (!needsJudging(details) || this.context.replies.isFollowed(details.requestId)) return undefined;
      // Firefox would send the request if the promise were rejected.
      return mayLeave(details).then(
        (leaves) => ({ cancel: !leaves }),
        () => ({ cancel: true }),
      );
    };
    listen(signal, browser.webRequest.onBeforeRequest, onRequest, filter, ["blocking", "requestBody"]);
  }

  async #ownerOfPage(details: Details): Promise<TabRequests | undefined> {
    const { tabId, originUrl } = details;
    if (this.#tabs.has(tabId) || !originUrl) return this.#tabs.get(tabId);
    const { url, openerTabId = NO_TAB } = (await tabById(tabId)) ?? {};
    if (url !== "about:blank") return this.#tabs.get(tabId);
    if (!this.#tabs.has(tabId) && !this.#tabs.has(openerTabId)) await sleep(ADOPTION_MS);
    return (
      (isFromExtension(details) && this.#tabs.get(tabId)) || (this.#tabs.get(openerTabId) ?? this.#tabs.get(tabId))
    );
  }

  async #judge(details: Details, tab: TabRequests): Promise<boolean> {
    const gone = this.#held.add(details, tab);
    const retries = this.#retries.get(tab.tabId);
    if (!loadsDocument(details)) retries?.noteHeld(details);
    const deciding = abortable(this.#decide(details, tab, gone), gone).finally(() => this.#held.delete(details));
    if (tab.cause === "step" && details.type !== "beacon") tab.waitFor(deciding);
    const request = await deciding;
    if (!request) return false;
    retries?.noteSent(details);
    this.#follow(details, request, tab);
    return true;
  }

  /** Gives the request if it may leave. */
  async #decide(details: Details, tab: TabRequests, gone: AbortSignal): Promise<SiteRequest | undefined> {
    const { guard } = this.context;
    const request = await toSiteRequest(details, tab);
    if (await this.#isUsers(details, tab)) {
      guard.onSent(request, "user");
      return request;
    }
    const verdict = guard.decide(request, gone);
    if (typeof verdict !== "boolean" && request.via === "script") void this.#watchForFreeze(details, tab, verdict);
    return (await verdict) ? request : undefined;
  }

  async #isUsers(details: Details, { user }: TabRequests): Promise<boolean> {
    if (isFromExtension(details)) return false;
    const { type, method, url, originUrl } = details;
    const opensPage = type === "main_frame" && method === "GET";
    // The address bar and bookmarks name no origin. Back and Reload name the page that first led there.
    if (opensPage && (!originUrl || (user.runWaits && this.#visited.has(url)))) return true;
    return user.isBehindRequest();
  }

  async #watchForFreeze(details: Details, tab: TabRequests, verdict: Promise<boolean>): Promise<void> {
    const isWaiting = (ms: number): Promise<boolean> =>
      Promise.race([verdict.then(() => false).catch(() => false), sleep(ms).then(() => true)]);
    if ((await isWaiting(PROBE_AFTER_MS)) && (await freezesPage(details)) && (await isWaiting(0))) tab.noteFreeze();
  }

  #follow(details: Details, { id, via, url }: SiteRequest, tab: TabRequests): void {
    const { guard, replies } = this.context;
    if (via === "navigation") this.#visited.add(url);
    const isWrite = guard.wantsReply(id);
    const { promise: replied, resolve } = Promise.withResolvers<void>();
    const follow = (requestId: string, isWaiting: boolean): void => {
      const readBody = isWrite && isWaiting && via === "script" ? copyReply(requestId) : undefined;
      void replies.follow(requestId, id, readBody).then(resolve);
    };
    follow(details.requestId, true);
    this.#workers.expect(details, follow);
    if (isWrite) tab.waitFor(replied);
  }
}
