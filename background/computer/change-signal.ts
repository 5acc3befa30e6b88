import { sleep } from "../../src/base/async.ts";

/** Wakes whoever waits for something to change. */
export class ChangeSignal {
  #next = Promise.withResolvers<void>();

  notify(): void {
    this.#next.resolve();
    this.#next = Promise.withResolvers();
  }

  /** Resolves at the next ring, or after `ms`. */
  wait(ms: number, signal: AbortSignal): Promise<void> {
    return Promise.race([this.#next.promise, sleep(ms, signal)]);
  }
}
