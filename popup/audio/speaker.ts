/** The first piece of an answer is delayed this long, so that the next piece arrives before it ends. */
const LEAD_SECONDS = 0.08;

/** Plays pieces of PCM end to end. They arrive faster than they are spoken. */
export class Speaker {
  readonly #queued = new Set<AudioBufferSourceNode>();
  #endsAt = 0;

  constructor(private readonly context: AudioContext) {}

  play(data: string, sampleRate: number): void {
    const { context } = this;
    const bytes = Uint8Array.fromBase64(data);
    const samples = new Int16Array(bytes.buffer, 0, bytes.length >> 1);
    if (!samples.length) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 0x8000));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.onended = () => this.#queued.delete(source);
    this.#queued.add(source);
    const start = this.#endsAt > context.currentTime ? this.#endsAt : context.currentTime + LEAD_SECONDS;
    source.start(start);
    this.#endsAt = start + buffer.duration;
  }

  hush(): void {
    for (const source of this.#queued) source.stop();
    this.#queued.clear();
    this.#endsAt = 0;
  }
}
