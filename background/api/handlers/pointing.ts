import type { pointingCommands } from "../../../src/protocol/commands/pointing.ts";
import { bringToFront, frontTab, tabFor } from "../../services/hand/tabs.ts";
import type { Handlers } from "./handlers.ts";

export const pointingHandlers: Handlers<typeof pointingCommands> = {
  async point({ tabId, url, ...request }, { pointing }) {
    const before = await frontTab();
    const pointed = await pointing.point(tabId ?? (await tabFor(url)), request);
    await bringToFront(before);
    return pointed ?? null;
  },
  cancelPointing: (_, { pointing }) => void pointing.cancel(),
};
