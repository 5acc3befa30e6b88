import browser from "webextension-polyfill";
import { siteOf } from "../../src/gate/sites.ts";
import type { RequestTally } from "../../src/ports/table-reader.ts";
import { isAbortedNavigation, listen } from "../platform/browser.ts";
import { WEB_ADDRESSES } from "./requests/replies.ts";

/** A long poll is made again as soon as it ends. */
const RENEWAL_MS = 100;
/** A request that stays open this long is a stream or a long poll, and its like are not counted again. */
const STANDING_MS = 25_000;
const DENIALS = [401, 403, 408, 429];

interface Details {
  requestId: string;
  method: string;
  url: string;
  /** Chromium and Firefox each have their own name for the page that made the request. */
  initiator?: string;
  originUrl?: string;
}

const signatureOf = ({ method, url }: Details): string => `${method} ${url.replace(/[?#].*/, "")}`;

/**
 * Counts a tab's requests for documents and data while a table is read. Settling can't serve for that: it gives up after
 * a few seconds, knows no status, and ignores an address that the page has also fetched by itself.
 */
export class RequestWatch {
  readonly #open = new Map<string, { signature: string; began: number }>();
  /** The status of each failure, by signature. It is 0 if there was no reply. */
  readonly #failures = new Map<string, number>();
  readonly #standing = new Set<string>();
  /** When the last request ended that began before the count did, by signature. */
  readonly #earlier = new Map<string, number>();
  #answered = 0;

  constructor(
    readonly tabId: number,
    readonly signal: AbortSignal,
  ) {
    const events = browser.webRequest;
    const types: browser.WebRequest.ResourceType[] = ["main_frame", "sub_frame", "xmlhttprequest"];
    const filter = { urls: WEB_ADDRESSES, tabId, types };
    listen(signal, events.onBeforeRequest, (details) => void this.#begin(details), filter);
    listen(signal, events.onCompleted, (details) => this.#end(details, details.statusCode), filter);
    listen(signal, events.onErrorOccurred, (details) => this.#end(details, brokeDown(details) ? 0 : undefined), filter);
  }

  restart(): void {
    for (const { signature, began } of this.#open.values()) {
      if (performance.now() - began > STANDING_MS) this.#standing.add(signature);
    }
    for (const each of [this.#open, this.#failures, this.#earlier]) each.clear();
    this.#answered = 0;
  }

  tally(): RequestTally {
    const statuses = [...this.#failures.values()];
    const refused = statuses.filter((status) => !status || status >= 500 || DENIALS.includes(status)).length;
    return { open: this.#open.size, answered: this.#answered, failed: statuses.length, refused };
  }

  #begin(details: Details): void {
    const [signature, began] = [signatureOf(details), performance.now()];
    const isRenewal = began - (this.#earlier.get(signature) ?? -Infinity) < RENEWAL_MS;
    if (!isRenewal && !this.#standing.has(signature)) this.#open.set(details.requestId, { signature, began });
  }

  /** Without a status, the request counts as neither answered nor failed. */
  #end(details: Details, status?: number): void {
    const signature = signatureOf(details);
    if (!this.#open.delete(details.requestId)) this.#earlier.set(signature, performance.now());
    else if (status === undefined) return;
    else if (!status || status >= 400) this.#failures.set(signature, status);
    else {
      this.#failures.delete(signature);
      this.#answered++;
    }
  }
}

/** Pages cancel requests of their own, and content blockers those to other sites. Neither says anything about rows. */
function brokeDown({ error, url, initiator, originUrl }: Details & { error: string }): boolean {
  const page = initiator ?? originUrl;
  return !isAbortedNavigation(error) && !error.includes("BLOCKED_BY_CLIENT") && (!page || siteOf(page) === siteOf(url));
}
