import browser from "webextension-polyfill";
import { Queue, sleep, withDeadline } from "../../src/base/async.ts";
import { english, MessageError } from "../../src/base/english.ts";
import { msg, reasonOf } from "../../src/base/message.ts";
import type { ComputerHooks } from "../../src/ports/computer.ts";
import { capturesFrontTabOnly, capturesPerSecond, captureTab, tabById } from "../platform/browser.ts";

const DEADLINE_MS = 10_000;
const QUOTA_WINDOW_MS = 1020;
const QUOTA_RETRY_MS = 100;

/** All runs share the browser's quota. */
const queue = new Queue();
const quota = { since: -Infinity, used: 0 };

export class CaptureFailed extends MessageError {}

export interface Capture<Developed> {
  developed: Promise<Developed>;
  /** The tab's address just afterwards. */
  url: string;
}

interface Moments<Developed> {
  /** Runs once nothing else is left to wait for, so that what it reads of the page is still true in the image. */
  ready(): unknown;
  /** Works on the image while its tab is being checked. */
  taken(dataUrl: string): Promise<Developed>;
}

/** Gives nothing where the image may be of another tab. */
export function capture<Developed>(
  tabId: number,
  { ready, taken }: Moments<Developed>,
  { signal, imageFormat }: ComputerHooks,
): Promise<Capture<Developed> | undefined> {
  return queue.add(async () => {
    await takeQuota(signal);
    const activated = new Set<number>();
    const noteActivation = ({ windowId }: { windowId: number }): void => void activated.add(windowId);
    if (capturesFrontTabOnly) browser.tabs.onActivated.addListener(noteActivation);
    try {
      const [before] = await Promise.all([capturesFrontTabOnly ? tabById(tabId) : undefined, ready()]);
      signal.throwIfAborted();
      if (capturesFrontTabOnly && !before?.active) return undefined;
      const late = (): Error => new MessageError(msg("undelivered"));
      const capturing = captureTab(tabId, before?.windowId, imageFormat);
      const dataUrl = await withDeadline(capturing, DEADLINE_MS, late).catch(explain);
      if (!dataUrl) return undefined;
      const checking = tabById(tabId);
      const developed = taken(dataUrl);
      developed.catch(() => {});
      const after = await checking;
      const stayed = after?.active && after.windowId === before?.windowId && !activated.has(after.windowId as number);
      return after && (stayed || !capturesFrontTabOnly) ? { developed, url: after.url ?? "" } : undefined;
    } finally {
      if (capturesFrontTabOnly) browser.tabs.onActivated.removeListener(noteActivation);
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
