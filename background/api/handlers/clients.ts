import { MessageError } from "../../../src/base/english.ts";
import { keyOf } from "../../../src/base/text.ts";
import type { clientCommands } from "../../../src/protocol/commands/clients.ts";
import { saveRoutine } from "../../services/saved-routines.ts";
import type { FromClient, Handlers } from "./handlers.ts";

const NAME_TAKEN = "Nothing was saved, since the user has a routine of that name. Choose another.";

export const clientHandlers: Handlers<typeof clientCommands> = {
  setNativeLink: ({ on }, { clients }) => clients.setLink(on),
  decideClient: ({ name, allowed }, { clients }) => clients.decide(name, allowed),
  handOverTab: ({ clientId, tabId }, { clients }) => clients.handOver(clientId, tabId),

  browse(call, _services, _from, outside) {
    const { client, signal } = outside as FromClient;
    return client.browsing.call(call, signal);
  },
  async saveJob({ name, task, start }, services, _from, outside) {
    const { client, signal } = outside as FromClient;
    const namesake = (await services.routines.all()).find((each) => keyOf(each.name) === keyOf(name));
    if (namesake && !client.routineIds.has(namesake.id)) throw new MessageError(NAME_TAKEN);
    const learned = await client.browsing.learn(task, start, signal);
    if (!learned.steps.length) throw new MessageError("Nothing was saved, since no step followed that address.");
    const routine = {
      ...learned,
      id: namesake?.id ?? learned.id,
      name: services.profile.redactor(client.id).text(name),
    };
    await saveRoutine(services, routine);
    client.routineIds.add(routine.id);
    return routine;
  },
  freeTab: (_, _services, _from, outside) => (outside as FromClient).client.freeTab(),
  closeOwnTab: async (_, _services, _from, outside) => void (await outside?.client.tab.close()),
};
