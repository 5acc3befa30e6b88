// Saving and removing a routine, which its schedules and batches follow.

import { withKnownNames } from "../../src/routines/names.ts";
import { successorsIn } from "../../src/routines/successors.ts";
import type { Routine, Values } from "../../src/schema/routine.ts";
import type { RoutineStore } from "../../src/store/routine-store.ts";
import type { UiPorts } from "../platform/ui-ports.ts";
import type { Batches } from "./batch/batches.ts";
import type { Schedules } from "./schedules.ts";

interface Dependencies {
  routines: Pick<RoutineStore, "all" | "put" | "remove">;
  batches: Pick<Batches, "followEdit">;
  schedules: Pick<Schedules, "followEdit" | "removeThoseOf">;
  uiPorts: Pick<UiPorts, "tell">;
}

/** `renamed` has the parameters' new names by their old ones. */
export async function saveRoutine(deps: Dependencies, given: Routine, renamed?: Values): Promise<undefined> {
  const routine = withKnownNames(given);
  const before = (await deps.routines.all()).find(({ id }) => id === routine.id);
  await deps.routines.put(routine);
  if (before) await deps.schedules.followEdit(routine, successorsIn(before, routine, renamed));
  await deps.batches.followEdit(routine, renamed);
  deps.uiPorts.tell({ type: "routines" });
}

/** The schedules go first, so that a crash leaves none without its routine. */
export async function removeRoutine(deps: Dependencies, id: string): Promise<undefined> {
  await deps.schedules.removeThoseOf(id);
  await deps.routines.remove(id);
  deps.uiPorts.tell({ type: "routines" });
}
