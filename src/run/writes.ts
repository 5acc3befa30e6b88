// The loop's part in a write: asking about one that is held, and waiting for one that was approved.

import { sleep } from "../base/async.ts";
import { msg } from "../base/message.ts";
import type { Proposal } from "../schema/pending.ts";
import { Write } from "../schema/write.ts";
import type { RunState } from "../state/state.ts";
import { type LoggedWrite, writesWith } from "../state/writes.ts";
import type { RunContext } from "./context.ts";

// The page's shims did not see a held request begin, so settling would not wait for its reply.
const LONGEST_REPLY_WAIT_MS = 10_000;
const POLL_MS = 10;

/** Whether a write needs the loop before anything else is done. */
export function writesWait({ writes }: RunState): boolean {
  return writes.unreported.length > 0 || writesWith(writes, "held", "approved").length > 0;
}

export async function settleWrites(run: RunContext): Promise<void> {
  const approved = writesWith(run.state.writes, "approved");
  run.guard.releaseApproved();
  if (askAboutWrites(run)) return;
  run.show({ kind: "acting" });
  const deadline = performance.now() + LONGEST_REPLY_WAIT_MS;
  const isOpen = ({ status, proposal, reply }: LoggedWrite): boolean =>
    status === "approved" || (status === "sent" && !!proposal && !reply && performance.now() < deadline);
  while (approved.some(isOpen)) await sleep(POLL_MS, run.signal);
}

/** Makes the run wait for the user if a write is held or has left unasked, and says whether it did. */
export function askAboutWrites(run: RunContext): boolean {
  const [unheld] = run.state.writes.unreported;
  const held = writesWith(run.state.writes, "held");
  if (unheld) {
    const reason = msg("writeUnheld", { method: unheld.method, address: unheld.url });
    if (run.state.replay?.trial) run.fail(reason, false);
    else run.waitOrFail({ kind: "unheld", write: Write.parse(unheld), values: unheld.proposal?.values ?? [] }, reason);
  } else if (held[0]) {
    // The gravest request names the deed, where a plain one happened to come first.
    const { proposal } = held.find(({ consequence }) => consequence !== "submit") ?? held[0];
    run.waitFor({ kind: "write", proposal: proposal as Proposal, writes: held.map((write) => Write.parse(write)) });
  }
  return !!unheld || held.length > 0;
}
