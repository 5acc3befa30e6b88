import { withConcealed } from "../../src/gate/secrets/in-routines.ts";
import type { Replay } from "../../src/schema/replay.ts";
import type { RoutineStore } from "../../src/store/routine-store.ts";
import type { UiPorts } from "../platform/ui-ports.ts";
import type { Batches } from "./batch/batches.ts";
import type { Schedules } from "./schedules.ts";

interface Dependencies {
  routines: Pick<RoutineStore, "all" | "put">;
  batches: Pick<Batches, "conceal">;
  schedules: Pick<Schedules, "conceal">;
  uiPorts: Pick<UiPorts, "tell">;
}

/** A parameter has turned out to fill a password or card field, so its other stored values are secrets too. */
export async function concealParameter(
  { routine: { id }, batch }: Replay,
  name: string,
  { routines, batches, schedules, uiPorts }: Dependencies,
): Promise<void> {
  if (batch) await batches.conceal(batch, name);
  const saved = (await routines.all()).find((routine) => routine.id === id);
  if (!saved) return;
  const routine = withConcealed(saved, name);
  await routines.put(routine);
  await schedules.conceal(routine);
  uiPorts.tell({ type: "routines" });
}
