import { type Line, TONES } from "../../schema/recording.ts";

const MOST_OF_A_TONE = 12;

/** Tells which lines a frame has gained since it was last read, also when it has loaded another page meanwhile. */
export class FreshLines {
  readonly #known = new Map<string, Set<string>>();

  /** A frame's first lines are news only if it has `opened` since the recording began. */
  of(frame: string, lines: Line[], opened: boolean): Line[] {
    const texts = new Set(lines.map(({ text }) => text));
    const known = this.#known.get(frame) ?? new Set(opened ? [] : texts);
    this.#known.set(frame, texts);
    const fresh = lines.filter(({ text }) => !known.has(text) && known.add(text));
    return TONES.flatMap((tone) => fresh.filter((line) => line.tone === tone).slice(0, MOST_OF_A_TONE));
  }
}
