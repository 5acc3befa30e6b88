import { withDeadline } from "../../src/base/async.ts";
import worklet from "./worklet.ts?worker&url";

// Without echo cancellation the model would hear itself, and take that for an interruption.
const SPEECH = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };

const SPEAKER_MS = 10_000;

interface Listener {
  sound(data: string): void;
  lost(): void;
}

/** Opens the microphone until the signal aborts. Resolves to the audio context that it is connected to. */
export async function record({ sound, lost }: Listener, signal: AbortSignal): Promise<AudioContext> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: SPEECH });
  const [track] = stream.getTracks() as [MediaStreamTrack];
  signal.addEventListener("abort", () => track.stop());
  track.addEventListener("ended", lost);
  try {
    signal.throwIfAborted();
    const context = new AudioContext();
    signal.addEventListener("abort", () => context.close());
    await context.audioWorklet.addModule(worklet);
    const mono = { channelCount: 1, channelCountMode: "explicit", numberOfOutputs: 0 } as const;
    const recorder = new AudioWorkletNode(context, "recorder", mono);
    recorder.port.onmessage = ({ data }) => sound(new Uint8Array(data).toBase64());
    context.createMediaStreamSource(stream).connect(recorder);
    // Without a speaker, Firefox never starts the context, and nothing would be heard.
    await withDeadline(context.resume(), SPEAKER_MS, () => new DOMException("", "NotFoundError"));
    return context;
  } catch (error) {
    track.stop();
    throw error;
  }
}
