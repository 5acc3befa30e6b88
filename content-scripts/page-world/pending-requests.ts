import type { ActivityTracker, PageActivity } from "./causes.ts";
import { patch } from "./patch.ts";

// Each request counts as this delay, so that an endless chain of requests uses up its budget.
const REQUEST_COST = 50;
const LONGEST_BODY = 200;
const BODY_READS = ["arrayBuffer", "blob", "formData", "json", "text"] as const;

/** Gives a signature that ignores the time stamps and counters in which repeated polls differ. */
function signatureOf(url: unknown, body: unknown): string {
  const text = typeof body === "string" ? body.slice(0, LONGEST_BODY) : "";
  return `${url instanceof Request ? url.url : url} ${text}`.replace(/\d+/g, "0");
}

/** The page gets a new promise, so that a rejection which it leaves unhandled is still reported to it. */
function follow(result: unknown, activity: PageActivity): Promise<unknown> {
  return Promise.resolve(result).finally(() => {
    activity.resume();
    activity.end();
  });
}

/** Reports the page's requests, and its reading of their bodies, as work. */
export function trackRequests(tracker: ActivityTracker, signal: AbortSignal): void {
  patch(window, "fetch", signal, (call, args) => {
    const [url, options] = args as [unknown, RequestInit | undefined];
    const result = call(...args);
    // Such requests are usually analytics, whose answer changes nothing on the page.
    if (options?.keepalive || options?.mode === "no-cors") return result;
    const activity = tracker.begin(REQUEST_COST, () => signatureOf(url, options?.body));
    return follow(result, activity);
  });

  for (const name of BODY_READS) {
    patch(Response.prototype, name, signal, (call, args, response) => {
      const activity = tracker.begin(0, () => signatureOf(response.url, name));
      return follow(call(...args), activity);
    });
  }

  const addresses = new WeakMap<XMLHttpRequest, unknown>();
  patch(XMLHttpRequest.prototype, "open", signal, (call, args, request) => {
    call(...args);
    addresses.set(request, args[1]);
  });
  patch(XMLHttpRequest.prototype, "send", signal, (call, args, request) => {
    call(...args);
    if (request.readyState === XMLHttpRequest.DONE) return;
    const activity = tracker.begin(REQUEST_COST, () => signatureOf(addresses.get(request), args[0]));
    request.addEventListener("load", activity.resume, { once: true, capture: true });
    request.addEventListener("loadend", activity.end, { once: true });
  });
}
