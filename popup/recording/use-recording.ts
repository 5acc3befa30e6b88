import type { RecordingStatus } from "../../src/protocol/recording.ts";
import { ask } from "../link.ts";
import { useWatched } from "../ui/hooks.ts";

/** The recording under way, if there is one. */
export function useRecording(): RecordingStatus | undefined {
  const load = (): Promise<RecordingStatus | null> => ask("recording", {});
  return useWatched(load, ({ type }) => type === "recording").value ?? undefined;
}
