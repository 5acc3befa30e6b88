import { sleep } from "../base/async.ts";

/** The transcript of a request can arrive after the call that it caused. */
const LATE_TRANSCRIPT_MS = 2000;

/**
 * Whether the user has asked for something. Their speech allows one task, and only until the model next reads words
 * that a page may have written.
 */
export class SpeechConsent {
  #spoken = false;
  /** The model is in a turn that may start nothing. A transcript that arrives now may be of words from before it. */
  #suspended = false;
  #onSpeech?: () => void;

  userSpoke(): void {
    if (this.#suspended) return;
    this.#spoken = true;
    this.#onSpeech?.();
  }

  /** Holds until the model's turn is over. */
  suspend(): void {
    this.#spoken = false;
    this.#suspended = true;
  }

  turnOver(): void {
    this.#suspended = false;
  }

  /** Uses the mandate up, if there is one. */
  async claim(): Promise<boolean> {
    if (!this.#spoken && !this.#suspended) {
      await Promise.race([sleep(LATE_TRANSCRIPT_MS), new Promise<void>((resolve) => (this.#onSpeech = resolve))]);
    }
    const spoken = this.#spoken;
    // The rest of the same sentence is no second request.
    if (spoken) this.suspend();
    return spoken;
  }
}
