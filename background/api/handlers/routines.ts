import type { routineCommands } from "../../../src/protocol/commands/routines.ts";
import { learn } from "../../../src/routines/learn/learn.ts";
import type { Handlers } from "./handlers.ts";
import { entriesOf } from "./runs.ts";

export const routineHandlers: Handlers<typeof routineCommands> = {
  routines: (_, { routines }) => routines.all(),
  putRoutine: ({ routine }, services) =>
    services.routines.put(routine).then(() => void services.uiPorts.tell({ type: "routines" })),
  removeRoutine: ({ id }, services) =>
    services.routines.remove(id).then(() => void services.uiPorts.tell({ type: "routines" })),
  learnRoutine: async ({ runId }, services) => learn(await entriesOf(services, runId, 0)),
  replay: async (request, { replays }) => (await replays.start(request)).runId,
};
