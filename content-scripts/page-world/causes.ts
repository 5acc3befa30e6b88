// Tells the work that a step caused from the work that the page was doing anyway. A cause is handed from each timer,
// frame and request to those that its callback starts. Work of unknown descent counts as caused, unless the same was
// seen between steps.
import { answer, listen, tell } from "../dom/bridge.ts";

export interface Cause {
  /** The step that began the chain; 0 for none. */
  step: number;
  /** The delays along the chain, in milliseconds. A chain that spends more than its budget is a loop. */
  spent: number;
}

export interface Work {
  /** The step no longer waits for it. */
  end(): void;
  /** Hands its cause to the code that runs now, and to the promise reactions that follow. */
  resume(): void;
  cause: Cause;
}

const BUDGET_MS = 1000;
const REACTIONS_FOLLOWED = 8;
const MOST_SIGNATURES = 500;
const UNCAUSED: Cause = { step: 0, spent: 0 };

export class Causes {
  /** The cause of the latest message on a port, which is how frameworks yield between slices of work. */
  lastPosted?: Cause;
  #step = 0;
  #steps = 0;
  #current?: Cause;
  #resumptions = 0;
  #pending = new Set<object>();
  #ambient = new Set<string>();

  constructor(signal: AbortSignal) {
    listen("beginStep", () => (this.#step ||= ++this.#steps), signal);
    listen("endStep", () => this.#endStep(), signal);
    // Between steps nothing is followed, so nothing is known.
    answer("busy", () => (this.#step ? this.#pending.size > 0 : undefined), signal);
  }

  /** `cost` is the delay that the work adds to its chain; `signature` is the same whenever the same work recurs. */
  begin(cost: number, signature: () => string, parent: Cause = this.#causeOf(signature)): Work {
    const spent = parent.spent + cost;
    const caused = parent.step > 0 && parent.step === this.#step && spent <= BUDGET_MS;
    const cause = caused ? { step: parent.step, spent } : UNCAUSED;
    const work: Work = {
      cause,
      end: () => {
        if (this.#pending.delete(work) && !this.#pending.size) tell("quiet");
      },
      resume: () => void this.#resume(cause),
    };
    if (caused) this.#pending.add(work);
    return work;
  }

  #causeOf(signature: () => string): Cause {
    const { event } = window;
    const fresh = { step: this.#step, spent: 0 };
    if (event instanceof UIEvent) return fresh;
    if (this.#current) return this.#current;
    if (event?.target instanceof MessagePort && this.lastPosted) return this.lastPosted;
    if (this.#step) return this.#ambient.has(signature()) ? UNCAUSED : fresh;
    if (this.#ambient.size < MOST_SIGNATURES) this.#ambient.add(signature());
    return UNCAUSED;
  }

  async #resume(cause: Cause): Promise<void> {
    const resumption = ++this.#resumptions;
    this.#current = cause;
    // The first reaction runs once the callback has returned.
    for (let reaction = 0; reaction < REACTIONS_FOLLOWED; reaction++) await undefined;
    if (resumption === this.#resumptions) this.#current = undefined;
  }

  #endStep(): void {
    this.#step = 0;
    this.#pending.clear();
  }
}
