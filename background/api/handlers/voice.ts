import type { voiceCommands } from "../../../src/protocol/commands/voice.ts";
import type { Handlers } from "./handlers.ts";

export const voiceHandlers: Handlers<typeof voiceCommands> = {
  voice: (_, { voice }) => voice.describe(),
  startVoice: (_, { voice }) => voice.start(),
  stopVoice: (_, { voice }) => voice.stop(),
  clearVoice: (_, { voice }) => voice.clear(),
};
