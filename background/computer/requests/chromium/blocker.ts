import { RUN_MARK, routeOf } from "../../../../src/protocol/request-port.ts";
import type { SiteRequest } from "../../../../src/schema/site-request.ts";
import { addRules, type Rule, rulesApplied } from "./session-rules.ts";

const METHODS = ["post", "put", "patch", "delete"];
// Chromium allows an extension 5,000 session rules in all.
const MOST_ROUTES = 100;

type Target = Pick<SiteRequest, "method" | "url">;

/**
 * Blocks the requests of a tab's scripts that escape the shims, such as a worker's. A rule can't tell those from the
 * ones that the shims let go, so it is opened for each of these. Forms are never blocked, since the browser would
 * replace their page with an error.
 */
export class Blocker {
  #blocking?: AbortController;
  /** The routes that stay open because they only read, so that only their first request waits for a rule. */
  readonly #routes = new Map<string, { opened: Promise<void>; lifetime: AbortController }>();

  constructor(
    private readonly tabId: number,
    private readonly signal: AbortSignal,
  ) {}

  /** Lets each new document of the tab see at its start that it belongs to a run. */
  async markDocuments(): Promise<void> {
    const mark: Rule = {
      action: {
        type: "modifyHeaders",
        responseHeaders: [{ header: "Server-Timing", operation: "append", value: RUN_MARK }],
      },
      condition: { tabIds: [this.tabId], resourceTypes: ["main_frame", "sub_frame"] },
    };
    await addRules([mark], this.signal);
  }

  /** Resolves once the change applies. */
  setBlocking(blocks: boolean): Promise<void> {
    if (blocks === !!this.#blocking) return rulesApplied();
    this.#blocking?.abort();
    this.#blocking = blocks ? new AbortController() : undefined;
    if (!this.#blocking) return rulesApplied();
    return this.#add({ action: { type: "block" }, condition: this.#scripts(METHODS) }, this.#blocking);
  }

  covers({ method }: Target): boolean {
    return METHODS.includes(method.toLowerCase());
  }

  /** Makes way for a request that a shim is about to let go, until `underWay` aborts. */
  async openFor(request: SiteRequest, isWrite: boolean, underWay: AbortController): Promise<void> {
    if (request.via !== "script" || !this.covers(request)) return;
    // The method is opened for any address, because a redirect may send the request on. A read's first request shows
    // where it is redirected to, and that route is then opened as well.
    const opensMethod = isWrite || !this.#routes.has(routeOf(request));
    await Promise.all([
      opensMethod && this.#add(this.#allowing(request), underWay),
      isWrite || this.openRoute(request),
    ]);
  }

  openRoute(target: Target): Promise<void> {
    const route = routeOf(target);
    const known = this.#routes.get(route);
    if (known || !this.covers(target)) return known?.opened ?? Promise.resolve();
    if (this.#routes.size >= MOST_ROUTES) this.#close(this.#routes.keys().next().value as string);
    const lifetime = new AbortController();
    const { origin, pathname } = new URL(target.url);
    // A separator or the end must follow, or the route `/api/list` would open `/api/listing` too.
    const address = `|${origin}${pathname}`;
    const rules = [`${address}|`, `${address}?`].map((urlFilter) => this.#allowing(target, urlFilter));
    const opened = addRules(rules, AbortSignal.any([this.signal, lifetime.signal]));
    this.#routes.set(route, { opened, lifetime });
    return opened;
  }

  closeRoute(target: Target): void {
    this.#close(routeOf(target));
  }

  #close(route: string): void {
    this.#routes.get(route)?.lifetime.abort();
    this.#routes.delete(route);
  }

  #allowing({ method }: Target, urlFilter?: string): Rule {
    return {
      priority: 2,
      action: { type: "allow" },
      condition: { ...this.#scripts([method.toLowerCase()]), urlFilter },
    };
  }

  #scripts(requestMethods: string[]): Rule["condition"] {
    return { tabIds: [this.tabId], resourceTypes: ["xmlhttprequest"], requestMethods };
  }

  #add(rule: Rule, lifetime: AbortController): Promise<void> {
    return addRules([rule], AbortSignal.any([this.signal, lifetime.signal]));
  }
}
