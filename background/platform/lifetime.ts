// The browser stops a background that calls no extension API for 30 s, even in the middle of a request.
import browser from "webextension-polyfill";

const KEEP_ALIVE_MS = 20_000;
const ALARM = "work";

let busy: boolean | undefined;
let keepAlive: ReturnType<typeof setInterval> | undefined;
let updateWaits = false;

const startKeepAlive = (): ReturnType<typeof setInterval> =>
  setInterval(() => void browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);

/** For a wait that belongs to no run. */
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
  // The pause lets the last entries reach the disk, and a quick approval go ahead first.
  setTimeout(() => busy === false && browser.runtime.reload(), KEEP_ALIVE_MS / 2);
}
