// People try a routine on their rows by taking its last step out. Results must not call such rows done, or the real batch
// would skip them.

import { hasCode, type Message, msg } from "../base/message.ts";
import { isMarker } from "../schema/blocks.ts";
import { commits } from "../state/replay-progress.ts";
import type { RunState } from "../state/state.ts";
import { hasLeft } from "../state/writes.ts";

/** For a completed replay that was a trial, or that filled in a form and has no step that sends it. */
export function whyOnlyTried({ replay, writes, downloads }: RunState): Message | undefined {
  if (replay?.trial) return msg("rowInTrial");
  const steps = replay?.routine.steps.filter((step) => !step.optional && !isMarker(step)) ?? [];
  const lastEntry = steps.findLastIndex((step) => "value" in step);
  if (lastEntry < 0 || replay?.committed.length || writes.all.some(hasLeft) || steps.some(commits)) return undefined;
  // A look-up does something with what its entries bring.
  const looksUp = steps.slice(lastEntry).some((step) => step.expect || /^(read|extract|download|stop)$/.test(step.do));
  return looksUp || downloads.length ? undefined : msg("rowOnlyTried");
}

export function wasOnlyTried(reason?: Message): boolean {
  return hasCode(reason, "rowOnlyTried") || hasCode(reason, "rowInTrial");
}
