import browser from "webextension-polyfill";
import { routeOf } from "../../../../src/protocol/request-port.ts";
import { listen } from "../../../platform/browser.ts";
import type { HolderContext } from "../holder.ts";
import { WEB_ADDRESSES } from "../replies.ts";
import type { TabRequests } from "../tab-requests.ts";

const LONGEST_OPENING_MS = 5000;

/** A new tab has no document yet that could hold its first request, so the tab itself waits for the verdict. */
export async function openAfterVerdict(
  { guard, replies, signal }: HolderContext,
  opener: TabRequests,
  url: string,
  open: () => void,
): Promise<void> {
  const request = { id: crypto.randomUUID(), method: "GET", url, page: opener.url(), cause: opener.cause };
  if (!(await guard.decide({ ...request, via: "navigation" }, signal))) return;
  const seen = new AbortController();
  listen(
    AbortSignal.any([signal, seen.signal, AbortSignal.timeout(LONGEST_OPENING_MS)]),
    browser.webRequest.onBeforeRequest,
    (details) => {
      if (routeOf(details) !== routeOf(request)) return;
      seen.abort();
      void replies.follow(details.requestId, request.id);
    },
    { urls: WEB_ADDRESSES, types: ["main_frame"] },
  );
  open();
}
