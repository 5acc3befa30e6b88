// Asks the planner until it answers, for as long as its failures may pass.

import { sleep } from "../base/async.ts";
import { joined, msg } from "../base/message.ts";
import { PlannerError, type PlanRequest } from "../ports/planner.ts";
import type { Turn } from "../schema/turn.ts";
import type { RunContext } from "./context.ts";

const BACKOFF_MS = [500, 2000, 4000, 8000, 16_000, 30_000];
// A server that never answered this run is more likely a wrong address than an outage.
const RETRIES_BEFORE_FIRST_CONTACT = 2;
// Past this time, waits and silent attempts together, the user is better off knowing and resuming later.
const LONGEST_RETRYING_MS = 300_000;
const OFFLINE_POLL_MS = 1000;
const NOTICEABLE_SILENCE_MS = 30_000;

export async function withRetries(run: RunContext, request: PlanRequest): Promise<Turn> {
  const { signal, environment, state } = run;
  let began = Date.now();
  for (let retries = 0; ; retries++) {
    try {
      return await attempt(run, request);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof PlannerError) || (error.fault !== "passing" && error.fault !== "unreachable")) throw error;
      if (error.fault === "unreachable" && !environment.online() && state.config.attended) {
        run.show({ kind: "offline" });
        while (!environment.online()) await sleep(OFFLINE_POLL_MS, signal);
        [retries, began] = [-1, Date.now()];
        continue;
      }
      const most =
        error.fault === "unreachable" && !state.spent.turns ? RETRIES_BEFORE_FIRST_CONTACT : BACKOFF_MS.length;
      const delay = error.retryAfterMs ?? BACKOFF_MS[retries] ?? 0;
      if (retries >= most || Date.now() + delay - began > LONGEST_RETRYING_MS) throw withAdvice(error);
      run.show({ kind: "retrying", reason: error.coded, until: Date.now() + delay });
      await sleep(delay, signal);
    }
  }
}

async function attempt(run: RunContext, request: PlanRequest): Promise<Turn> {
  const { config, remote } = run.state;
  let silence: ReturnType<typeof setTimeout> | undefined;
  const onText = (text: string): void => {
    run.show({ kind: "thinking", text });
    clearTimeout(silence);
    silence = setTimeout(() => run.show({ kind: "silent", host: new URL(config.baseUrl).host }), NOTICEABLE_SILENCE_MS);
  };
  // An attempt that failed may have changed what the servers hold.
  request.remote = { ...remote, record: (entry) => run.record(entry) };
  run.record({ type: "requested" });
  try {
    onText("");
    return await run.environment.planner(config).next(request, run.signal, onText);
  } finally {
    clearTimeout(silence);
  }
}

function withAdvice({ coded, fault, retryAfterMs = 0 }: PlannerError): PlannerError {
  const minutes = Math.ceil(retryAfterMs / 60_000);
  const advice = minutes > 1 ? msg("resumeAfter", { minutes }) : msg("resumeLater");
  return new PlannerError(joined(coded, advice), fault);
}
