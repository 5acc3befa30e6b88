// Whether a write may leave at once, must wait for the user, or is refused without a question.
import { neverAsksOn, type Permissions } from "../gate/decide.ts";
import type { Settings } from "../schema/settings.ts";
import type { Write } from "../schema/write.ts";
import { commits, preApprovalsOf } from "../state/replay-progress.ts";
import type { RunState } from "../state/state.ts";
import { isSameKind, type LoggedWrite, mayAllowAhead } from "../state/writes.ts";

export function statusFor(
  write: Write,
  { config, writes, replay }: RunState,
  permissions: Permissions,
  { allowedWrites }: Settings,
): "approved" | "held" | "refused" | "declined" {
  if (config.refusesWrites || replay?.trial) return "refused";
  // A model that repairs one step may send nothing that the step itself would not.
  if (replay?.driver === "repair" && !commits(replay.routine.steps[replay.cursor.step])) return "refused";
  // The user has sent this row themselves.
  const isUsers = ({ id, kind, byUser }: LoggedWrite): boolean =>
    !!byUser && kind === write.kind && id in (replay?.writeSteps ?? {});
  if (replay?.driver === "routine" && writes.all.some(isUsers)) return "refused";
  if (writes.verdict) return writes.verdict;
  if (permissions.approveAll) return "approved";
  const standing = replay?.driver === "routine" ? preApprovalsOf(write, replay.cursor.step) : [];
  if (standing.some((name) => replay?.standing?.writes?.includes(name))) return "approved";
  // A batch repeats its write for every row, so it stops before the first whatever the user allows elsewhere.
  if (replay?.batch) return "held";
  if (neverAsksOn(write.site, permissions)) return "approved";
  const isAllowed =
    writes.autosaves.some((each) => isSameKind(each, write) && each.autosaves === write.autosaves) ||
    [...writes.allowed, ...allowedWrites].some((each) => isSameKind(each, write));
  return isAllowed && mayAllowAhead(write) ? "approved" : "held";
}
