import browser, { type WebRequest } from "webextension-polyfill";
import { Queue, sleep } from "../../../src/base/async.ts";
import { mayCarryAction } from "../../../src/gate/requests/may-carry-action.ts";
import type { Redactor } from "../../../src/gate/secrets/redactor.ts";
import { routeOf } from "../../../src/protocol/request-port.ts";
import type { Trail } from "../../../src/routines/hand/trail.ts";
import type { UserWrites } from "../../../src/routines/hand/user-writes.ts";
import type { NewEntry } from "../../../src/schema/log.ts";
import type { SiteRequest } from "../../../src/schema/site-request.ts";
import type { ServerReply } from "../../../src/schema/write.ts";
import { readRequestBody } from "../../computer/requests/body.ts";
import { NO_TAB, Replies, WEB_ADDRESSES } from "../../computer/requests/replies.ts";
import { HEARD_AT_ONCE, listen } from "../../platform/browser.ts";

// A key press and its request reach the background by different ways, and the request may be first.
const REPORT_LAG_MS = 100;
const LONGEST_BODY_WAIT_MS = 500;
const TYPES: WebRequest.ResourceType[] = ["main_frame", "sub_frame", "xmlhttprequest", "ping"];

type Details = WebRequest.OnBeforeRequestDetailsType & { initiator?: string };

interface Context {
  trail: Trail;
  writes: UserWrites;
  redactor(): Redactor;
  record(entry: NewEntry): void;
}

/** Logs the writes of a recording's tabs, and how they were answered. It only watches, and holds no request. */
export class RecordedRequests {
  readonly #replies: Replies;
  readonly #judging = new Queue();
  readonly #writeIds = new Set<string>();
  readonly #underWay = new Set<Promise<unknown>>();
  /** The scripts' requests whose bodies the pages have yet to report, oldest first. */
  #awaited: { route: string; resolve(body?: string): void }[] = [];

  constructor(
    private readonly context: Context,
    signal: AbortSignal,
  ) {
    const onReply = (id: string, reply: ServerReply): void => {
      if (this.#writeIds.delete(id))
        context.record({ type: "write-update", id, reply: context.redactor().data(reply, () => "excerpt") });
    };
    this.#replies = new Replies({ wantsReply: (id) => this.#writeIds.has(id), onReply }, signal);
    const filter = { urls: WEB_ADDRESSES, types: TYPES };
    const options = ["requestBody" as const, ...HEARD_AT_ONCE];
    listen(signal, browser.webRequest.onBeforeRequest, (details) => void this.#begin(details), filter, options);
  }

  hearBody(route: string, body?: string): void {
    const awaited = this.#awaited.find((each) => each.route === route);
    this.#awaited = this.#awaited.filter((each) => each !== awaited);
    awaited?.resolve(body);
  }

  /** Resolves once the writes so far have been answered. */
  async answered(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  #begin(details: Details): void {
    const { requestId, method, url, type } = details;
    const tabId = this.#tabOf(details);
    const isPlain = method === "GET" ? !mayCarryAction(url) : method === "HEAD" || method === "OPTIONS";
    if (tabId === undefined || isPlain || this.#replies.isFollowed(requestId)) return;
    const id = crypto.randomUUID();
    const judged = this.#judge(id, tabId, details);
    const body = Promise.withResolvers<string | undefined>();
    const awaited = { route: routeOf(details), resolve: body.resolve };
    const isScripts = type === "xmlhttprequest" && method !== "GET";
    if (isScripts) this.#awaited.push(awaited);
    const readBody = (): Promise<string | undefined> =>
      Promise.race([body.promise, sleep(LONGEST_BODY_WAIT_MS).then(() => undefined)]);
    const ended = this.#replies.follow(requestId, id, isScripts ? readBody : undefined, judged);
    // A read may be a poll that never ends.
    const work = judged.then(() => (this.#writeIds.has(id) ? ended : undefined));
    this.#underWay.add(work);
    void work.then(() => this.#underWay.delete(work));
    void ended.then(() => (this.#awaited = this.#awaited.filter((each) => each !== awaited)));
  }

  #judge(id: string, tabId: number, details: Details): Promise<void> {
    const { trail, writes, redactor, record } = this.context;
    const { method, url, type, requestBody } = details;
    const [at, page] = [Date.now(), trail.tab(tabId)?.url ?? url];
    const early = writes.causeIn(tabId, at);
    const lag = sleep(REPORT_LAG_MS);
    const loads = method === "GET" ? "navigation" : "form";
    const via = type === "ping" ? "beacon" : type === "xmlhttprequest" ? "script" : loads;
    return this.#judging.add(async () => {
      const [content] = await Promise.all([readRequestBody(requestBody), lag]);
      const cause = writes.causeIn(tabId, at) === "step" ? "step" : early;
      const request: SiteRequest = { id, method, url, via, page, cause, ignoresReply: via === "beacon", ...content };
      const write = writes.judge(request, (text) => redactor().text(text));
      // What another tab sends meanwhile is no part of the user's latest step.
      if (!write || (tabId !== trail.state.current && cause !== "step")) return;
      this.#writeIds.add(id);
      record({ type: "write", write, status: "sent", byUser: true });
    });
  }

  #tabOf({ tabId, initiator }: Details): number | undefined {
    const { trail, writes } = this.context;
    if (tabId !== NO_TAB) return trail.tab(tabId) ? tabId : undefined;
    // In Chromium, a request that a service worker passes on is seen only as the worker's.
    const current = trail.tab(trail.state.current);
    const isOwn = current && initiator && initiator === URL.parse(current.url)?.origin;
    return isOwn && writes.causeIn(current.id, Date.now()) === "step" ? current.id : undefined;
  }
}
