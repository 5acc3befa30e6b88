import type { VoiceState } from "../voice.ts";
import { command, none, returns, USER } from "./command.ts";

export const voiceCommands = {
  voice: command({ params: none, reply: returns<VoiceState>(), roles: USER }),
  startVoice: command({ params: none, roles: USER }),
  stopVoice: command({ params: none, roles: USER }),
  /** Forgets the transcript of a conversation that has ended. */
  clearVoice: command({ params: none, roles: USER }),
};
