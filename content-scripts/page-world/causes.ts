// Separates the activity that a step caused from what the page was doing anyway. Each timer, animation frame and
// request passes its origin on to those that its callback starts. Activity of unknown origin counts as caused by the
// step, unless the same activity was also seen between steps.
import { answer, listen, tell } from "../dom/bridge.ts";

export interface ActivityOrigin {
  /** The step that began the chain; 0 for none. */
  step: number;
  /** The delays along the chain, in milliseconds. A chain that spends more than its budget is a loop. */
  spent: number;
}

export interface PageActivity {
  /** Marks the activity as over, so that the step no longer waits for it. */
  end(): void;
  /** Passes the activity's origin to the code that runs now, and to the promise callbacks that follow. */
  resume(): void;
  cause: ActivityOrigin;
}

const BUDGET_MS = 1000;
const REACTIONS_FOLLOWED = 8;
const MOST_SIGNATURES = 500;
const UNCAUSED: ActivityOrigin = { step: 0, spent: 0 };

export class ActivityTracker {
  /** The origin of the latest message on a port. Frameworks post such messages to yield between slices of work. */
  lastPosted?: ActivityOrigin;
  /** The document is still being opened: it was loading when the run came, and has had no look and no input yet. */
  isOpening = document.readyState !== "complete";
  #step = 0;
  #steps = 0;
  #current?: ActivityOrigin;
  #resumptions = 0;
  #pending = new Set<object>();
  #ambient = new Set<string>();

  constructor(signal: AbortSignal) {
    listen("beginStep", () => (this.#step ||= ++this.#steps), signal);
    const noteInput = (): void => {
      this.isOpening = false;
    };
    for (const type of ["pointerdown", "keydown", "input"])
      window.addEventListener(type, noteInput, { capture: true, signal });
    listen("endStep", () => this.#endStep(), signal);
    // Activity is not tracked between steps, so the answer is then undefined.
    answer("busy", () => (this.#step ? this.#pending.size > 0 : undefined), signal);
  }

  /**
   * `cost` is the delay that the activity adds to its chain. `signature` is the same whenever the same activity recurs.
   */
  begin(cost: number, signature: () => string, parent: ActivityOrigin = this.#causeOf(signature)): PageActivity {
    const spent = parent.spent + cost;
    const caused = parent.step > 0 && parent.step === this.#step && spent <= BUDGET_MS;
    const cause = caused ? { step: parent.step, spent } : UNCAUSED;
    const work: PageActivity = {
      cause,
      end: () => {
        if (this.#pending.delete(work) && !this.#pending.size) tell("quiet");
      },
      resume: () => void this.#resume(cause),
    };
    if (caused) this.#pending.add(work);
    return work;
  }

  #causeOf(signature: () => string): ActivityOrigin {
    const { event } = window;
    const fresh = { step: this.#step, spent: 0 };
    if (event instanceof UIEvent) return fresh;
    if (this.#current) return this.#current;
    if (event?.target instanceof MessagePort && this.lastPosted) return this.lastPosted;
    if (this.#step) return this.#ambient.has(signature()) ? UNCAUSED : fresh;
    if (this.#ambient.size < MOST_SIGNATURES) this.#ambient.add(signature());
    return UNCAUSED;
  }

  async #resume(cause: ActivityOrigin): Promise<void> {
    const resumption = ++this.#resumptions;
    this.#current = cause;
    // The first reaction runs once the callback has returned.
    for (let reaction = 0; reaction < REACTIONS_FOLLOWED; reaction++) await undefined;
    if (resumption === this.#resumptions) this.#current = undefined;
  }

  #endStep(): void {
    this.isOpening = false;
    this.#step = 0;
    this.#pending.clear();
  }
}
