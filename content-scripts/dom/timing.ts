import { nextTask } from "../../src/base/next-task.ts";

export { nextTask };

const FRAME_DEADLINE_MS = 100;

/** Resolves in the next animation frame. Hidden and off-screen documents get none, hence the timer. */
export function nextFrame(): Promise<void> {
  if (document.hidden) return nextTask();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, FRAME_DEADLINE_MS);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
