import type { ActivityTracker, PageActivity } from "./causes.ts";
import { patch } from "./patch.ts";

// With this cost per frame and a budget of one second, a scripted animation is followed for about 600 ms.
const FRAME_COST = 28;
const TICK_WEIGHT = 1.7;
const SHORTEST_DELAY = 4;
// An interval this slow that a page starts as it opens is a poll or a clock, which never ends. A faster one may animate.
const SHORTEST_POLL = 200;
const LONGEST_SIGNATURE = 200;

const sourceOf = (callback: unknown): string => Function.prototype.toString.call(callback).slice(0, LONGEST_SIGNATURE);
const delayOf = (delay: unknown): number => Math.max(Number(delay) || 0, SHORTEST_DELAY);

/** Reports the page's timers, animation frames and yields as work. */
export function trackTimers(tracker: ActivityTracker, signal: AbortSignal): void {
  const timers = new Map<unknown, PageActivity>();
  const frames = new Map<unknown, PageActivity>();

  function schedule(table: Map<unknown, PageActivity>, cost: number, repeats: boolean) {
    return (call: (...args: unknown[]) => unknown, [callback, ...rest]: unknown[]): unknown => {
      if (typeof callback !== "function") return call(callback, ...rest);
      const signature = (): string => `${cost} ${sourceOf(callback)}`;
      let activity = tracker.begin(cost, signature);
      const id = call(
        function (this: unknown, ...args: unknown[]) {
          const due = activity;
          if (repeats) activity = tracker.begin(cost * TICK_WEIGHT, signature, due.cause);
          if (repeats) table.set(id, activity);
          else table.delete(id);
          due.resume();
          try {
            return callback.apply(this, args);
          } finally {
            due.end();
          }
        },
        ...rest,
      );
      table.set(id, activity);
      return id;
    };
  }

  const cancel =
    (table: Map<unknown, PageActivity>) =>
    (call: (...args: unknown[]) => unknown, args: unknown[]): unknown => {
      table.get(args[0])?.end();
      table.delete(args[0]);
      return call(...args);
    };

  patch(window, "setTimeout", signal, (call, args) => schedule(timers, delayOf(args[1]), false)(call, args));
  patch(window, "setInterval", signal, (call, args) => {
    const period = delayOf(args[1]);
    const isPoll = tracker.isOpening && period >= SHORTEST_POLL;
    return schedule(timers, isPoll ? Infinity : period, true)(call, args);
  });
  // A hidden document gets no frames, so none is worth waiting for.
  patch(window, "requestAnimationFrame", signal, (call, args) =>
    schedule(frames, document.hidden ? Infinity : FRAME_COST, false)(call, args),
  );
  patch(window, "clearTimeout", signal, cancel(timers));
  patch(window, "clearInterval", signal, cancel(timers));
  patch(window, "cancelAnimationFrame", signal, cancel(frames));
  trackYields(tracker, signal);
}

/** A message on a port counts as delivered when one of our own, posted just after it, arrives. */
function trackYields(tracker: ActivityTracker, signal: AbortSignal): void {
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  const posted: PageActivity[] = [];
  port1.onmessage = () => posted.shift()?.end();
  signal.addEventListener("abort", () => port1.close());
  patch(MessagePort.prototype, "postMessage", signal, (call, args) => {
    const result = call(...args);
    const activity = tracker.begin(SHORTEST_DELAY, () => "port");
    tracker.lastPosted = activity.cause;
    if (activity.cause.step) {
      posted.push(activity);
      post(null);
    }
    return result;
  });
}
