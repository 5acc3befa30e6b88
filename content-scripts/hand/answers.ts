// Reports what the page says as it answers the user, so that a routine can learn its sign of success.
import { words } from "../locate/words.ts";
import { reportChanges } from "../record/field-changes.ts";
import type { Recording } from "./inputs.ts";

const QUIET_MS = 200;
const LONGEST_DELAY_MS = 800;
// Reading a page is not free, and one with a clock in it never comes to rest.
const ATTENTIVE_MS = 15_000;

export class Answers {
  #timer?: ReturnType<typeof setTimeout>;
  #changedAt?: number;
  #inputAt = performance.now();
  #told = "";

  /** `onRest` is called each time that the page has been read. */
  constructor(
    private readonly recording: Recording,
    private readonly onRest: () => void,
  ) {
    const observer = new MutationObserver(() => performance.now() - this.#inputAt < ATTENTIVE_MS && this.#schedule());
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    recording.signal.addEventListener("abort", () => observer.disconnect());
    this.#schedule();
  }

  /** The page may answer from now on, also in a shadow root, where no change is seen. */
  expect(): void {
    this.#inputAt = performance.now();
    this.#schedule();
  }

  /** Reads the page if it has changed, so that what it said is not taken for the answer to the coming input. */
  catchUp(): void {
    if (this.#changedAt !== undefined) this.#readLines();
  }

  read(): void {
    reportChanges();
    this.#readLines();
  }

  #schedule(): void {
    const now = performance.now();
    this.#changedAt ??= now;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#rest(), Math.min(QUIET_MS, this.#changedAt + LONGEST_DELAY_MS - now));
  }

  #rest(): void {
    if (this.recording.signal.aborted) return;
    this.#readLines();
    this.onRest();
  }

  #readLines(): void {
    clearTimeout(this.#timer);
    this.#changedAt = undefined;
    // A page that is still arriving would seem to lose its lines, and then to gain them.
    if (!document.body || document.readyState === "loading") {
      this.#schedule();
      return;
    }
    const { lines } = words({ plainText: true });
    const all = JSON.stringify(lines);
    if (all !== this.#told) this.recording.send({ type: "lines", lines });
    this.#told = all;
  }
}
