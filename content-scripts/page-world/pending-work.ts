import { ActivityTracker } from "./causes.ts";
import type { Shim } from "./patch.ts";
import { trackRequests } from "./pending-requests.ts";
import { trackTimers } from "./pending-timers.ts";

/** Lets the content script ask whether the page is still at work on what a step caused. */
export const pendingWork: Shim = (signal) => {
  const tracker = new ActivityTracker(signal);
  trackTimers(tracker, signal);
  trackRequests(tracker, signal);
};
