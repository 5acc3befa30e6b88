// Longer animations are progress bars and slide shows, which a person wouldn't wait for either.
const LONGEST_MS = 1500;

/** The animations under way that will soon end. */
export function finiteAnimations(roots: (Document | ShadowRoot)[]): Animation[] {
  return roots.flatMap((root) => root.getAnimations()).filter(endsSoon);
}

function endsSoon({ playState, playbackRate, currentTime, effect }: Animation): boolean {
  const end = effect?.getComputedTiming().endTime;
  // A scroll-driven animation has no end time.
  if (playState !== "running" || typeof end !== "number" || typeof currentTime !== "number") return false;
  return (playbackRate < 0 ? currentTime : end - currentTime) / Math.abs(playbackRate) <= LONGEST_MS;
}
