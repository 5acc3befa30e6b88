import { sleep } from "../base/async.ts";

/** The transcript of a request can arrive after the call that it caused. */
const LATE_TRANSCRIPT_MS = 2000;

/**
 * Whether the user has asked for something. Their speech allows one task, and only until the model next reads words
 * that a page may have written.
 */
export class SpeechConsent {
  #spoken = false;
  /** The model may start no task in this turn. A transcript that arrives now may be of speech from before the turn. */
  #suspended = false;
  #onSpeech?: () => void;

  userSpoke(): void {
    if (this.#suspended) return;
    this.#spoken = true;
    this.#onSpeech?.();
  }

  /** Withdraws the consent, and ignores speech until the model's turn is over. */
  suspend(): void {
    this.#spoken = false;
    this.#suspended = true;
  }

  turnOver(): void {
    this.#suspended = false;
  }

  /** Returns whether the user has spoken, and uses that consent up. */
  async claim(): Promise<boolean> {
    if (!this.#spoken && !this.#suspended) {
      await Promise.race([sleep(LATE_TRANSCRIPT_MS), new Promise<void>((resolve) => (this.#onSpeech = resolve))]);
    }
    const spoken = this.#spoken;
    // The rest of the user's sentence must not count as a second request.
    if (spoken) this.suspend();
    return spoken;
  }
}
