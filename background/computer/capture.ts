import browser from "webextension-polyfill";
import { Queue, sleep, withDeadline } from "../../src/base/async.ts";
import { english, MessageError } from "../../src/base/english.ts";
import { msg, reasonOf } from "../../src/base/message.ts";
import type { ComputerHooks } from "../../src/ports/computer.ts";
import { capturesFrontTabOnly, capturesPerSecond, captureTab, listen, tabById } from "../platform/browser.ts";

const DEADLINE_MS = 10_000;
const QUOTA_WINDOW_MS = 1020;
const QUOTA_RETRY_MS = 100;

/** All runs share the browser's quota. */
const queue = new Queue();
const quota = { since: -Infinity, used: 0 };

export class CaptureFailed extends MessageError {}

export interface Capture {
  dataUrl: string;
  /** The tab's address just afterwards. */
  url: string;
}

interface Moments {
  /** Runs once nothing else is left to wait for, so that what it reads of the page is still true in the image. */
  ready(): unknown;
  /** The image is there, and its tab has yet to be checked. */
  taken(): void;
}

/** Gives nothing where the image may be of another tab. */
export function capture(
  tabId: number,
  { ready, taken }: Moments,
  { signal, imageFormat }: ComputerHooks,
): Promise<Capture | undefined> {
  return queue.add(async () => {
    await takeQuota(signal);
    const watching = new AbortController();
    const activated = new Set<number>();
    listen(watching.signal, browser.tabs.onActivated, ({ windowId }) => void activated.add(windowId));
    try {
      const [before] = await Promise.all([tabById(tabId), ready()]);
      signal.throwIfAborted();
      if (!before || (capturesFrontTabOnly && !before.active)) return undefined;
      const late = (): Error => new MessageError(msg("undelivered"));
      const dataUrl = await withDeadline(captureTab(before, imageFormat), DEADLINE_MS, late).catch(explain);
      taken();
      const after = await tabById(tabId);
      const stayed = after?.active && after.windowId === before.windowId && !activated.has(after.windowId as number);
      return dataUrl && after && (stayed || !capturesFrontTabOnly) ? { dataUrl, url: after.url ?? "" } : undefined;
    } finally {
      watching.abort();
    }
  });
}

async function takeQuota(signal: AbortSignal): Promise<void> {
  const left = quota.since + QUOTA_WINDOW_MS - performance.now();
  if (left > 0 && quota.used >= capturesPerSecond) await sleep(left, signal);
  if (left <= 0 || quota.used >= capturesPerSecond) Object.assign(quota, { since: performance.now(), used: 0 });
  quota.used++;
}

/** The browser's quota per second may run out before our count does, as after a restart of the background. */
async function explain(cause: unknown): Promise<undefined> {
  if (!english(reasonOf(cause)).includes("MAX_CAPTURE")) {
    throw new CaptureFailed(msg("noScreenshot", { detail: reasonOf(cause) }));
  }
  quota.since = -Infinity;
  await sleep(QUOTA_RETRY_MS);
}
