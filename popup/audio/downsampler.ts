import { MICROPHONE_RATE } from "../../src/protocol/voice.ts";

/** A tenth of a second. */
const CHUNK_SAMPLES = MICROPHONE_RATE / 10;

/** Turns sound at the device's rate into chunks of 16-bit PCM. Each sample is the mean of the time that it covers. */
export function downsampler(rate: number, emit: (chunk: ArrayBuffer) => void): (samples: Float32Array) => void {
  const span = rate / MICROPHONE_RATE;
  let chunk = new Int16Array(CHUNK_SAMPLES);
  let filled = 0;
  let sum = 0;
  let covered = 0;
  return (samples) => {
    for (const sample of samples) {
      let left = 1;
      while (covered + left >= span) {
        const share = span - covered;
        chunk[filled++] = Math.round(Math.max(-1, Math.min(1, (sum + sample * share) / span)) * 0x7fff);
        left -= share;
        sum = 0;
        covered = 0;
        if (filled < CHUNK_SAMPLES) continue;
        emit(chunk.buffer);
        chunk = new Int16Array(CHUNK_SAMPLES);
        filled = 0;
      }
      sum += sample * left;
      covered += left;
    }
  };
}
