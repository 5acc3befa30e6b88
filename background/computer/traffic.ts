import browser, { type WebRequest } from "webextension-polyfill";
import { sleep } from "../../src/base/async.ts";
import { HEARD_AT_ONCE, listen } from "../platform/browser.ts";
import { ChangeSignal } from "./change-signal.ts";
import { type EndedRequest, FailedRequests } from "./page-errors.ts";

/** How long each kind of request is waited for. The others never end, or change nothing on the page. */
const PATIENCE_MS: Record<string, number> = {
  sub_frame: 4000,
  script: 4000,
  stylesheet: 4000,
  xmlhttprequest: 4000,
  json: 4000,
  image: 1500,
  imageset: 1500,
  font: 1500,
};
// A script is compiled after it has arrived, and nothing reports when it runs.
const COMPILING_MS = 50;
const MOST_SIGNATURES = 500;

interface Request {
  type: string;
  until: number;
  /** Only a script's own requests have one. */
  signature?: string;
}

/** The requests that a step caused in one tab. The page's own world can't see those for modules, images and frames. */
export class Traffic {
  /** When a resource last arrived that no script of the page was seen to wait for. */
  lastArrival = 0;
  readonly failures = new FailedRequests();
  #watching = false;
  #compiledAt = 0;
  #open = new Map<string, Request>();
  /** Requests that the page makes by itself, such as polls. */
  #ambient = new Set<string>();
  #changed = new ChangeSignal();

  constructor(private readonly tabId: number) {}

  follow(signal: AbortSignal): void {
    const events = browser.webRequest;
    const filter = { urls: ["http://*/*", "https://*/*"], tabId: this.tabId };
    listen(signal, events.onBeforeRequest, (details) => void this.#begin(details), filter, HEARD_AT_ONCE);
    listen(signal, events.onCompleted, (details) => this.#end(details), filter);
    listen(signal, events.onErrorOccurred, (details) => this.#end(details), filter);
  }

  beginStep(): void {
    this.#watching = true;
  }

  endStep(): void {
    for (const { signature } of this.#open.values()) this.#ignore(signature);
    this.#open.clear();
    this.#watching = false;
  }

  /** Called when the top page has a new document. */
  reset(): void {
    this.#ambient.clear();
    for (const [id, { signature }] of this.#open) if (signature) this.#open.delete(id);
    this.#changed.notify();
  }

  get busy(): boolean {
    return this.#lastDeadline() > performance.now();
  }

  /** A script has arrived so lately that it may not have run yet. */
  get compiling(): boolean {
    return this.#compiledAt > performance.now();
  }

  async compiled(signal: AbortSignal): Promise<void> {
    if (this.compiling) await sleep(Math.ceil(this.#compiledAt - performance.now()), signal);
  }

  /** A script's request is still open, however long it has taken. */
  get underWay(): boolean {
    return [...this.#open.values()].some(({ signature, type }) => signature || type === "sub_frame");
  }

  async quiet(deadline: number, signal: AbortSignal): Promise<void> {
    for (;;) {
      const left = Math.min(this.#lastDeadline(), deadline) - performance.now();
      if (left <= 0) return;
      await this.#changed.wait(left, signal);
    }
  }

  #begin({ requestId, type, method, url }: WebRequest.OnBeforeRequestDetailsType): void {
    if (type === "main_frame") this.failures.clear();
    const patience = PATIENCE_MS[type];
    const signature = type === "xmlhttprequest" ? `${method} ${url.replace(/[?#].*/, "")}` : undefined;
    if (!this.#watching) this.#ignore(signature);
    else if (patience && !this.#ambient.has(signature ?? "")) {
      this.#open.set(requestId, { type, until: performance.now() + patience, signature });
    }
  }

  #end(details: EndedRequest & { requestId: string; timeStamp: number }): void {
    const { requestId } = details;
    this.failures.note(details);
    const request = this.#open.get(requestId);
    if (!request) return;
    this.#open.delete(requestId);
    // The event may come well after the request's end.
    const endedAt = performance.now() - Math.max(Date.now() - details.timeStamp, 0);
    if (request.type === "script") this.#compiledAt = Math.max(this.#compiledAt, endedAt + COMPILING_MS);
    if (!request.signature) this.lastArrival = performance.now();
    this.#changed.notify();
  }

  #ignore(signature: string | undefined): void {
    if (signature && this.#ambient.size < MOST_SIGNATURES) this.#ambient.add(signature);
  }

  #lastDeadline(): number {
    return [...this.#open.values()].reduce((last, { until }) => Math.max(last, until), 0);
  }
}
