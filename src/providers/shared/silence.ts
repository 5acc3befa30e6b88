import { joined, msg } from "../../base/message.ts";
import { PlannerError } from "../../ports/planner.ts";

// A model can think for minutes without an event, and the wait for the first one includes the upload.
export const LONGEST_SILENCE_MS = 240_000;

/** Runs a streaming request, and aborts it when `heard` has not been called for too long. */
export async function withSilenceLimit<Result>(
  stop: AbortSignal,
  request: (signal: AbortSignal, heard: () => void) => Promise<Result>,
): Promise<Result> {
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const heard = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS);
  };
  heard();
  try {
    return await request(AbortSignal.any([stop, silence.signal]), heard);
  } catch (error) {
    if (!silence.signal.aborted) throw error;
    throw new PlannerError(joined(msg("modelSlow"), msg("slowAdvice")), "passing");
  } finally {
    clearTimeout(timer);
  }
}
