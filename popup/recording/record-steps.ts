import { stepsForRoutine } from "../../src/routines/hand/merge-steps.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { ask, watch } from "../link.ts";

interface Request {
  routine: Pick<Routine, "parameters" | "start">;
  /** Without a tab, the user records in the latest tab of `url`'s site, or else of the routine's start page. */
  tabId?: number;
  url?: string;
}

/**
 * Has the user record a few steps for a routine, and comes back to this tab when they press Done. It gives the steps,
 * and the routine's parameters with any new ones. It gives nothing if they recorded no step.
 */
export async function recordSteps({
  routine,
  tabId,
  url = routine.start,
}: Request): Promise<Pick<Routine, "steps" | "parameters"> | undefined> {
  const where = tabId === undefined ? { url, reuse: true } : { tabId };
  const id = await ask("startRecording", { ...where, afterwards: "back" });
  const ended = Promise.withResolvers<Routine | undefined>();
  async function follow(): Promise<void> {
    // After a lost reply the background comes back, and this is asked again.
    const recording = await ask("recording", { id }).catch(() => undefined);
    if (recording === null || recording?.status === "done") ended.resolve(recording?.routine);
  }
  const watching = watch(follow, ({ type }) => type === "recording");
  const recorded = await ended.promise.finally(watching.stop);
  return recorded?.steps.length ? stepsForRoutine(recorded, routine.parameters) : undefined;
}
