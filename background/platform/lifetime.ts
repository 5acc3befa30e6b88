// The browser stops a background that calls no extension API for 30 s, even in the middle of a request. See
// https://developer.chrome.com/docs/extensions/develop/concepts/service-workers/lifecycle
import browser from "webextension-polyfill";

const KEEP_ALIVE_MS = 20_000;
const ALARM = "work";

let busy: boolean | undefined;
let keepAlive: ReturnType<typeof setInterval> | undefined;
let updateWaits = false;

const startKeepAlive = (): ReturnType<typeof setInterval> =>
  setInterval(() => void browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);

/** Keeps the background alive during work that belongs to no run. */
export function keptAlive<Result>(work: Promise<Result>): Promise<Result> {
  const timer = startKeepAlive();
  return work.finally(() => clearInterval(timer));
}

/** While there is work the background is kept alive, and started again by an alarm should it die all the same. */
export function setBusy(now: boolean): void {
  if (now === busy) return;
  busy = now;
  clearInterval(keepAlive);
  if (now) {
    keepAlive = startKeepAlive();
    void browser.alarms.create(ALARM, { periodInMinutes: 0.5 });
  } else {
    void browser.alarms.clear(ALARM);
    if (updateWaits) updateWhenIdle();
  }
}

export function updateWhenIdle(): void {
  updateWaits = true;
  // The delay lets the last log entries reach the disk, and lets a run go on if the user approves at once.
  setTimeout(() => busy === false && browser.runtime.reload(), KEEP_ALIVE_MS / 2);
}
