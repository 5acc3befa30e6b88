import { nextTask } from "../../src/base/next-task.ts";

export { nextTask };

const FRAME_DEADLINE_MS = 100;

/** A document numbers the requests for a frame in order, whichever world makes them. All up to this one are served. */
let lastServed = 0;

/** Resolves in the next animation frame. Hidden and off-screen documents get none, hence the timer. */
export function nextFrame(): Promise<void> {
  if (document.hidden) return nextTask();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, FRAME_DEADLINE_MS);
    const id = requestAnimationFrame(() => {
      lastServed = id;
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Whether any script has asked for a frame since the last one that we waited for, and so may be about to draw. */
export function wasFrameRequested(): boolean {
  const id = requestAnimationFrame(() => {});
  cancelAnimationFrame(id);
  if (id !== lastServed + 1) return true;
  lastServed = id;
  return false;
}
