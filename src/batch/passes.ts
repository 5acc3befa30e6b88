// What the ledger keeps of a row whose routine has a loop. Each pass is claimed by itself, so that the row can go on
// after a crash with the records that are left.

import { msg } from "../base/message.ts";
import type { LedgerEntry, Row } from "../schema/batch.ts";
import type { Pass, PassName } from "../schema/pass.ts";
import type { Routine } from "../schema/routine.ts";
import { loopName } from "../state/passes.ts";

/** Whether the row may go on by itself. After an edit, its passes may name records in a way that the routine no longer does. */
export function isResumable({ state, passes = [] }: LedgerEntry, routine: Routine): boolean {
  return state === "partial" && passes.every((pass) => !pass.sent || isOf(routine, pass));
}

const isOf = ({ steps }: Routine, { loop }: Pass): boolean =>
  steps.some((step) => step.do === "each" && loopName(step) === loop);

/** The passes that a new attempt must not repeat. The user's "send again" frees the unknown ones, or all of a row that is done. */
export function passesToKeep(entry: LedgerEntry | undefined, { overrules }: Row, routine: Routine): Pass[] {
  const isOverruled = entry?.stamp === overrules;
  if (!entry || entry.state === "done") return [];
  return (entry.passes ?? []).filter(
    (pass) => pass.sent && isOf(routine, pass) && !(isOverruled && pass.status === "unknown"),
  );
}

/** A pass as it is stored before it is sent, which is the truth about it after a crash. */
export function interrupted(pass: PassName): Pass {
  return { ...pass, status: "unknown", sent: true, reason: msg("passInterrupted") };
}
