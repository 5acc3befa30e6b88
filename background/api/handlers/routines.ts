import type { routineCommands } from "../../../src/protocol/commands/routines.ts";
import { learn } from "../../../src/routines/learn/learn.ts";
import { routineOfCopy } from "../../../src/tables/copy.ts";
import { removeRoutine, saveRoutine } from "../../services/saved-routines.ts";
import type { Handlers } from "./handlers.ts";
import { entriesOf } from "./runs.ts";

export const routineHandlers: Handlers<typeof routineCommands> = {
  routines: (_, { routines }) => routines.all(),
  putRoutine: ({ routine, renamed }, services) => saveRoutine(services, routine, renamed),
  removeRoutine: ({ id }, services) => removeRoutine(services, id),
  async learnRoutine({ runId }, services) {
    const entries = await entriesOf(services, runId, 0);
    return routineOfCopy(entries) ?? learn(entries);
  },
  async replay(request, { replays }, _from, outside) {
    return (await replays.start((await outside?.client.confine(request)) ?? request)).runId;
  },
};
