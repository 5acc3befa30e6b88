import type { Verdict } from "../../src/protocol/held-requests.ts";

// By then a run that was at work has been taken up again, and has connected anew.
const LONGEST_UNWATCHED_MS = 60_000;
const MOST_ROUTES = 500;
const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta)$/;

/**
 * Stands in for the background once that has gone. A page often tries a failed request again, and that must not succeed
 * just because the run has ended. All of this is over as soon as the user touches the page.
 */
export class Aftermath {
  readonly #verdicts = new Map<string, Verdict>();
  #unwatchedUntil = 0;
  #listening?: AbortController;

  get lasts(): boolean {
    return !!this.#listening && (this.#isUnwatched || [...this.#verdicts.values()].includes("refused"));
  }

  note(route: string, verdict: Verdict): void {
    // One address may serve both, and a read that gets through says nothing about the write that did not.
    if (verdict === "read" && this.#verdicts.has(route)) return;
    if (verdict !== "read" || this.#verdicts.size < MOST_ROUTES) this.#verdicts.set(route, verdict);
  }

  wasRefused(route: string): boolean {
    return this.#verdicts.get(route) === "refused";
  }

  verdictOn(route: string): Verdict {
    const refuses = this.#isUnwatched ? this.#verdicts.get(route) !== "read" : this.wasRefused(route);
    return this.lasts && refuses ? "refused" : "read";
  }

  /** With `crashed`, a write that the run's last input caused may be yet to come, so only known reads go. */
  begin(crashed: boolean): void {
    this.suspend();
    this.#unwatchedUntil = crashed ? performance.now() + LONGEST_UNWATCHED_MS : 0;
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    window.addEventListener("pointerdown", (event) => this.#end(event), options);
    window.addEventListener("keydown", (event) => MODIFIER.test(event.key) || this.#end(event), options);
  }

  suspend(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }

  get #isUnwatched(): boolean {
    return performance.now() < this.#unwatchedUntil;
  }

  #end({ isTrusted }: Event): void {
    if (!isTrusted) return;
    this.suspend();
    this.#verdicts.clear();
  }
}
