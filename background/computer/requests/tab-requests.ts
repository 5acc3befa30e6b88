import type { SiteRequest } from "../../../src/schema/site-request.ts";
import { ChangeSignal } from "../change-signal.ts";
import { UserInput } from "./user-input.ts";

/** What is known about the cause of one tab's requests, and which of them a step must wait for. */
export class TabRequests {
  cause: SiteRequest["cause"] = "load";
  readonly user: UserInput;
  readonly #awaited = new Set<Promise<unknown>>();
  readonly #changed = new ChangeSignal();
  #onFreeze?: () => void;

  constructor(
    readonly tabId: number,
    /** Gives the address of the tab's top page. */
    readonly url: () => string,
  ) {
    this.user = new UserInput(tabId);
  }

  noteInput(): void {
    this.cause = "step";
  }

  /** Called when the top page has a new document. */
  noteLoad(): void {
    this.cause = "load";
  }

  endStep(): void {
    if (this.cause === "step") this.cause = "idle";
    this.#awaited.clear();
  }

  /** Keeps the step from settling until `work` has ended, as when a request is being decided or answered. */
  waitFor(work: Promise<unknown>): void {
    const end = (): void => {
      this.#awaited.delete(work);
      this.#changed.notify();
    };
    this.#awaited.add(work);
    work.then(end, end);
  }

  /** The page stands still until a request that is held has been answered, as with a synchronous one. */
  noteFreeze(): void {
    this.#onFreeze?.();
  }

  /** Waits for input to be done, or for its page to freeze, in which case the user must be asked before it can go on. */
  untilDoneOrFrozen(input: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#onFreeze = resolve;
      input.then(resolve, reject);
    });
  }

  get busy(): boolean {
    return this.#awaited.size > 0;
  }

  async quiet(deadline: number, signal: AbortSignal): Promise<void> {
    while (this.busy && performance.now() < deadline) await this.#changed.wait(deadline - performance.now(), signal);
  }
}
