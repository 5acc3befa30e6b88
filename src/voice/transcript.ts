import type { Line, VoiceState } from "../protocol/voice.ts";

const MOST_LINES = 200;
const LONGEST_LINE = 10_000;

type Speech = Extract<Line, { kind: "user" | "model" }>;

/** Joins the transcript's fragments, which arrive interleaved, into one line for each speaker in each turn. */
export class Transcript {
  readonly lines: VoiceState["lines"] = [];
  #open: { user?: Speech; model?: Speech } = {};

  add<Added extends Line>(line: Added): Added {
    const numbered = { ...line, number: (this.lines.at(-1)?.number ?? 0) + 1 };
    if (this.lines.push(numbered) > MOST_LINES) this.lines.shift();
    return numbered;
  }

  addWords(speaker: Speech["kind"], text: string): void {
    const line = this.#open[speaker] ?? this.add<Speech>({ kind: speaker, text: "" });
    line.text = (line.text + text).slice(0, LONGEST_LINE);
    this.#open[speaker] = line;
  }

  interrupt(): void {
    if (this.#open.model) this.#open.model.interrupted = true;
    this.#open = {};
  }

  endTurn(): void {
    // A turn that ends with no words from the model was interrupted. The user is still speaking, so their line stays
    // open.
    if (this.#open.model) this.#open = {};
  }
}
