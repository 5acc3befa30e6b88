// This runs on the audio thread, which is not throttled as a hidden page's timers are.
import { downsampler } from "./downsampler.ts";

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class MicrophoneProcessor extends AudioWorkletProcessor {
  readonly #take = downsampler(sampleRate, (chunk) => this.port.postMessage(chunk, [chunk]));

  process([input]: Float32Array[][]): boolean {
    if (input?.[0]) this.#take(input[0]);
    return true;
  }
}

registerProcessor("recorder", MicrophoneProcessor);
