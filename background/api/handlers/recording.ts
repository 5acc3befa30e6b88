import type { recordingCommands } from "../../../src/protocol/commands/recording.ts";
import type { Handlers } from "./handlers.ts";

export const recordingHandlers: Handlers<typeof recordingCommands> = {
  async startRecording(request, services, from) {
    const id = await services.serially(() => services.recordings.start(request));
    // The recording's own bar takes the popup's place in the page.
    if (from) await services.inPage.close(from.popup);
    return id;
  },
  recording: ({ id }, { recordings }) => recordings.status(id) ?? null,
  readInRecording: ({ mode }, { recordings }) => void recordings.read(mode),
  finishRecording: async (_, { recordings }) => void (await recordings.finish()),
  discardRecording: async (_, { recordings }) => void (await recordings.discard()),
};
